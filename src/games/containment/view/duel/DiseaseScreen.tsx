import { useRef } from 'react';
import * as v from 'valibot';
import { countryInText } from '../../../../language/countries';
import { GAME_WORDS } from '../../../../language/games';
import { Card, Screen } from '../../../../ui/layout';
import { Deadlines } from '../../../../ui/map/Deadlines';
import { CENTRES } from '../../../../ui/map/geometry';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { useLasting } from '../../../../ui/useLasting';
import { MOVES, TRAITS } from '../../data/duel';
import { commandOf } from '../../rules/duel/commands';
import { withMove } from '../../rules/duel/moves';
import { roundOf } from '../../rules/duel/rounds';
import { country as countrySchema } from '../../rules/schemas';
import { MOVE_NAMES } from '../../words/duel';
import { useDiseaseView, useSend } from '../hooks';
import screen from '../screen.module.css';
import { deadlineOf } from './clues';
import { DiseaseBar } from './DiseaseBar';
import { DuelBar } from './DuelBar';
import { DuelGuide } from './DuelGuide';
import { MovePanel } from './MovePanel';
import { TrueMap } from './TrueMap';
import { DISEASE } from './words';

const planSchema = v.array(
  v.object({
    type: v.picklist(MOVES),
    country: countrySchema,
    trait: v.nullable(v.picklist(TRAITS)),
    isBluff: v.boolean(),
  }),
);

/** The round's moves are a plan until they are committed, so that any can be taken back. */
export function DiseaseScreen() {
  const view = useDiseaseView();
  const send = useSend();
  const map = useRef<MapControls>(null);
  const [plan, setPlan] = useLasting('plan', planSchema, []);
  const [country, setCountry] = useLasting('aim', countrySchema, view.origin);
  const { day } = view;
  const rival = plan.reduce(
    (before, wish) => withMove(before, roundOf(view), wish).rival ?? before,
    view.rival,
  );

  function show(at: number) {
    setCountry(at);
    map.current?.reveal(CENTRES[at]);
  }
  function commit() {
    for (const wish of plan) send({ ...commandOf(wish), seat: 'disease' });
    send({ type: 'commit', seat: 'disease' });
  }
  const marks = rival.moves
    .filter(({ outcome }) => !outcome)
    .map((move) => ({
      ...deadlineOf(move),
      name: move.isBluff
        ? DISEASE.bluffed({ move: MOVE_NAMES[move.type]() })
        : MOVE_NAMES[move.type](),
      label: DISEASE.mark({ move: MOVE_NAMES[move.type](), place: countryInText(move.country) }),
      isOpen: false,
      isAnswered: move.isBluff,
      colour: 'var(--variant)',
      onOpen: () => show(move.country),
    }));

  return (
    <Screen
      title={GAME_WORDS.containment.title()}
      bar={<DuelBar seat="disease" day={day} onCommit={commit} />}
      className={screen.play}
    >
      <div className={screen.map}>
        <TrueMap
          ref={map}
          {...rival.sight}
          chosen={country}
          opensOn={CENTRES[view.origin]}
          onSelect={show}
        >
          <Deadlines deadlines={marks} today={day} />
          <DuelGuide seat="disease" day={day} />
        </TrueMap>
      </div>
      <Card aria-label={DISEASE.moves()} className={screen.panel}>
        <MovePanel
          view={{ ...view, rival }}
          country={country}
          plan={plan}
          onPlan={setPlan}
          onSelect={show}
        />
      </Card>
      <DiseaseBar view={{ ...view, rival }} />
    </Screen>
  );
}
