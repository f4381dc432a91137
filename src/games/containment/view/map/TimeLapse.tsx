import { memo, useMemo } from 'react';
import { roughly } from '../../../../language/format';
import { Caption } from '../../../../ui/layout';
import { Fills } from '../../../../ui/map/Fills';
import { Lights } from '../../../../ui/map/Lights';
import { WorldMap } from '../../../../ui/map/WorldMap';
import { Space } from '../../../../ui/text';
import { CASES_BY_CODE, framesOn } from '../../rules/model/charts';
import type { State } from '../../rules/state';
import { TRUE } from '../colours';
import styles from './map.module.css';
import { heatOf, REPORTED_FILLS, REPORTED_LIGHT, sharesOf, TRUE_FILLS } from './shading';
import { TIME_LAPSE } from './words';

const VIEWS = {
  reported: { title: TIME_LAPSE.whatWasReported, lights: [REPORTED_LIGHT], fills: REPORTED_FILLS },
  true: { title: TIME_LAPSE.whatWasTrue, lights: [TRUE], fills: TRUE_FILLS },
};

interface FrameProps {
  view: keyof typeof VIEWS;
  day: number;
  codes: Uint8Array;
  cases: number;
  deaths: number;
}

export const Frame = memo(function Frame({ view, day, codes, cases, deaths }: FrameProps) {
  const { title, lights, fills } = VIEWS[view];
  const heats = useMemo(
    () => Array.from(codes, (code, country) => code && heatOf(CASES_BY_CODE[code], country)),
    [codes],
  );
  return (
    <div className={styles.frame}>
      <WorldMap
        label={title()}
        className={styles.night}
        fills={<Fills colours={heats.map((heat) => fills[heat])} />}
      >
        <Lights colours={lights} shares={sharesOf(heats)} />
      </WorldMap>
      <p>
        <Caption style={{ color: lights[0] }}>{title()}</Caption>
        <Space />
        <span>
          {TIME_LAPSE.casesDeadDay({ cases: roughly(cases), dead: roughly(deaths), day })}
        </span>
      </p>
    </div>
  );
});

/** A past day from the charts. The truth stays hidden until the game is over. */
export function TimeLapse({ state, tick }: { state: State; tick: number }) {
  const { day, reported, truly } = useMemo(() => framesOn(state, tick), [state, tick]);
  return (
    <div className={styles.lapse}>
      <Frame
        view="reported"
        day={day}
        codes={reported.rate}
        cases={reported.cases}
        deaths={reported.deaths}
      />
      {state.ending && (
        <Frame
          view="true"
          day={day}
          codes={truly.onsets}
          cases={truly.cases}
          deaths={truly.deaths}
        />
      )}
    </div>
  );
}
