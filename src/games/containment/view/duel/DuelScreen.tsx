import { useState } from 'react';
import { shallowEqual } from 'react-redux';
import * as v from 'valibot';
import { useLasting } from '../../../../ui/useLasting';
import { SEATS, type Seat } from '../../data/duel';
import { seatsToMove } from '../../rules/duel/rounds';
import { AgencyScreen } from '../AgencyScreen';
import { DuelEnd } from '../end/DuelEnd';
import { useKnown, useLastSeat, useSend } from '../hooks';
import { Cover } from './Cover';
import { DesignScreen } from './DesignScreen';
import { DiseaseScreen } from './DiseaseScreen';
import { DuelBar } from './DuelBar';
import { DuelGuide } from './DuelGuide';
import { Month } from './Month';
import { Sending } from './Sending';
import { useMonths } from './useMonths';

/** Decides whose screen this is, and which of a round's steps they have come to. */
export function DuelScreen() {
  const { day, duel, ending } = useKnown(
    ({ day, duel, ending }) => ({ day, duel, ending }),
    shallowEqual,
  );
  const lastSeat = useLastSeat();
  const send = useSend();
  // Not lasting, so that a reload puts the cover back.
  const [uncovered, setUncovered] = useState<Seat>();
  const [watched, setWatched] = useLasting('watched', v.record(v.picklist(SEATS), v.number()), {});
  useMonths();
  if (!duel) return null;
  if (ending) return <DuelEnd />;

  const toMove = seatsToMove({ day, duel, ending });
  // Whoever holds the device goes on, so that it is passed once a round.
  const holder = toMove.find((it) => it === lastSeat) ?? toMove.at(0);
  const seat = duel.against === 'device' ? holder : duel.seat;
  if (!seat || !toMove.includes(seat))
    return duel.against === 'link' && toMove.length > 0 && <Sending seat={duel.seat} />;
  if (duel.against === 'device' && uncovered !== seat)
    return <Cover key={seat} seat={seat} onLift={() => setUncovered(seat)} />;
  if (!duel.isDesigned) return <DesignScreen />;
  if (day > (watched[seat] ?? 0))
    return <Month seat={seat} onDone={() => setWatched({ ...watched, [seat]: day })} />;
  return seat === 'disease' ? (
    <DiseaseScreen key={day} />
  ) : (
    <AgencyScreen
      key={day}
      bar={(isDrafting) => (
        <DuelBar
          seat={seat}
          day={day}
          isDrafting={isDrafting}
          onCommit={() => send({ type: 'commit', seat })}
        />
      )}
      guide={<DuelGuide seat={seat} day={day} />}
    />
  );
}
