import { sum } from '../../../../engine/numbers';
import { countryName } from '../../../../language/countries';
import { roughly } from '../../../../language/format';
import { useClock, useIsRunning } from '../../../../shell/hooks';

import { Caption } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { FORECAST_DAYS } from '../../rules/forecast';
import { countriesOf } from '../../rules/setup';
import { useAllKnown } from '../hooks';
import { useAnalysis } from '../useAnalysis';
import { CasesChart } from './CasesChart';
import { directiveOf, worldWith, type Desk } from './desk';
import styles from './orders.module.css';
import { OUTLOOK } from './words';

/** Cases so far and to come: as things are, and with the order that is being drafted. */
export function Outlook({ desk }: { desk: Desk }) {
  const known = useAllKnown();
  const { speed } = useClock();
  const isRunning = useIsRunning();
  const place = desk.country;
  const countries = place === undefined ? countriesOf('world') : [place];
  const directive = directiveOf(desk);
  const { day, agency } = known;
  // A fast clock gets a fresh forecast no more often, in seconds, than a slow one.
  const when = isRunning ? `~${Math.floor(day / speed)}` : day;
  const orders = isRunning || agency;
  const { answer, isFresh, hasFailed } = useAnalysis(
    JSON.stringify([place, when, directive, orders]),
    async (analyst) => ({
      place,
      day,
      standing: await analyst.forecast(worldWith(known), countries),
      drafted: directive && (await analyst.forecast(worldWith(known, directive), countries)),
    }),
  );
  const shown = answer && answer.place === place ? answer : undefined;
  const drafted = directive && shown?.drafted;

  return (
    <section aria-label={OUTLOOK.outlook()} className={styles.outlook}>
      <header>
        <Caption>
          {OUTLOOK.newCasesDay({
            placeName: place === undefined ? OUTLOOK.theWorld() : countryName(place),
          })}
        </Caption>
        <p aria-hidden>
          <span data-key="reported">{OUTLOOK.reported()}</span>
          <Space />
          <span data-key="likely">{OUTLOOK.likelyTrue()}</span>
        </p>
      </header>
      <CasesChart known={known} countries={countries} ahead={shown && { ...shown, drafted }} />
      <p aria-live={directive ? 'polite' : 'off'} aria-busy={!isFresh}>
        <span>
          {hasFailed
            ? OUTLOOK.forecastCouldNot()
            : OUTLOOK.nextDays({ forecastDays: FORECAST_DAYS })}
        </span>
        <Space />
        {shown && (
          <span data-key="standing">
            {OUTLOOK.aboutThings({ count: roughly(sum(shown.standing.likely)) })}
          </span>
        )}
        <Space />
        {drafted && (
          <span data-key="drafted">
            {OUTLOOK.withThisOrder({ count: roughly(sum(drafted.likely)) })}
          </span>
        )}
      </p>
    </section>
  );
}
