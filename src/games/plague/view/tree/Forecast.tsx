import { useCallback, type PropsWithChildren } from 'react';
import type { Work } from '../../../../engine/timeline';
import { formatCount, formatPercent, signed } from '../../../../language/format';
import { Caption, Fact } from '../../../../ui/layout';
import { LineChart } from '../../../../ui/LineChart';
import { useWork } from '../../../../ui/useWork';
import { forecast, FORECAST_DAYS, withTraitToggled, type ForecastDay } from '../../advice/forecast';
import type { State } from '../../rules/core/state';
import styles from './Tree.module.css';
import { FORECAST } from './words';

interface Futures {
  having: ForecastDay[];
  lacking: ForecastDay[];
}

function* compare(state: State, trait: string): Work<Futures> {
  const asIs = yield* forecast(state);
  const toggled = yield* forecast(withTraitToggled(state, trait));
  const isOwned = state.mutations.owned.includes(trait);
  return isOwned ? { having: asIs, lacking: toggled } : { having: toggled, lacking: asIs };
}

const difference = (change: number) =>
  Math.round(change) === 0
    ? FORECAST.same()
    : signed(change < 0 ? '−' : '+', formatCount(Math.abs(change)));

export function Forecast({ state, trait }: { state: State; trait: string }) {
  const futures = useWork(useCallback(() => compare(state, trait), [state, trait]));
  const caption = (
    <Caption>
      {state.mutations.owned.includes(trait)
        ? FORECAST.nextDaysIf({ forecastDays: FORECAST_DAYS })
        : FORECAST.nextDays({ forecastDays: FORECAST_DAYS })}
    </Caption>
  );
  return (
    <div className={styles.forecast} aria-busy={!futures}>
      {futures ? <Comparison {...futures}>{caption}</Comparison> : caption}
    </div>
  );
}

function Comparison({ having, lacking, children }: PropsWithChildren<Futures>) {
  const change = (figure: keyof ForecastDay) =>
    having[FORECAST_DAYS][figure] - lacking[FORECAST_DAYS][figure];
  // Chart whichever the trait changes more: the toll, or everyone who has caught it.
  const isAboutDeaths = Math.abs(change('dead')) > Math.abs(change('infected') + change('dead'));
  const pointsOf = (days: ForecastDay[]) =>
    days.map(({ infected, dead }, day) => [day, isAboutDeaths ? dead : infected + dead] as const);
  const cure = Math.round(change('cure'));
  return (
    <>
      <div className={styles.outcome}>
        {children}
        <div>
          <Fact
            label={FORECAST.infected()}
            value={difference(change('infected'))}
            colour="var(--disease-text)"
          />
          <Fact label={FORECAST.dead()} value={difference(change('dead'))} />
          <Fact
            label={FORECAST.cure()}
            value={cure === 0 ? FORECAST.same() : formatPercent(cure / 100, 0, 'always')}
            colour="var(--cure)"
          />
        </div>
      </div>
      <LineChart
        label={
          isAboutDeaths
            ? FORECAST.deadOverNext({ forecastDays: FORECAST_DAYS })
            : FORECAST.casesOverNext({ forecastDays: FORECAST_DAYS })
        }
        height={104}
        series={[
          {
            name: isAboutDeaths ? FORECAST.deadWith() : FORECAST.casesWith(),
            colour: 'var(--disease)',
            points: pointsOf(having),
          },
          {
            name: FORECAST.without(),
            colour: 'var(--quiet)',
            dash: '4 4',
            points: pointsOf(lacking),
          },
        ]}
      />
    </>
  );
}
