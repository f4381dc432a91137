import { sum } from '../../../../engine/numbers';
import { useClock, useIsRunning } from '../../../../shell/hooks';
import { classes } from '../../../../ui/classes';
import { Caption, Card } from '../../../../ui/layout';
import { FORECAST_DAYS } from '../../rules/forecast';
import { countriesOf } from '../../rules/setup';
import { roughly } from '../format';
import { useAllKnown } from '../hooks';
import { useAnalysis } from '../useAnalysis';
import { CasesChart } from './CasesChart';
import { directiveOf, placeName, placeOf, worldWith, type Desk } from './desk';
import styles from './orders.module.css';

/** Cases so far and to come: as things are, and with the order that is being drafted. */
export function Outlook({ desk, className }: { desk: Desk; className: string }) {
  const known = useAllKnown();
  const { speed } = useClock();
  const isRunning = useIsRunning();
  const place = placeOf(desk);
  const countries = countriesOf(place);
  const directive = directiveOf(desk);
  const { day, agency } = known;
  // A fast clock gets a fresh forecast no more often, in seconds, than a slow one.
  const moment = isRunning ? `~${Math.floor(day / speed)}` : day;
  const orders = isRunning || [agency.ordered, agency.rules, agency.teams, agency.vaccine.funding];
  const { answer, isFresh, hasFailed } = useAnalysis(
    JSON.stringify([place, moment, directive, orders]),
    async (analyst) => ({
      place,
      day,
      standing: await analyst.forecast(worldWith(known), countries),
      drafted: directive && (await analyst.forecast(worldWith(known, directive), countries)),
    }),
  );
  const shown = answer?.place === place ? answer : undefined;
  const drafted = directive && shown?.drafted;

  return (
    <Card aria-label="Outlook" className={classes(styles.outlook, className)}>
      <header>
        <Caption>New cases a day · {placeName(desk)}</Caption>
        <p aria-hidden>
          <span data-key="reported">reported</span> <span data-key="likely">likely true</span>
        </p>
      </header>
      <CasesChart known={known} countries={countries} ahead={shown && { ...shown, drafted }} />
      <p aria-live={directive ? 'polite' : 'off'} aria-busy={!isFresh}>
        {hasFailed ? 'The forecast could not be worked out.' : `Next ${FORECAST_DAYS} days:`}{' '}
        {shown && (
          <span data-key="standing">about {roughly(sum(shown.standing.likely))} as things are</span>
        )}{' '}
        {drafted && <span data-key="drafted">{roughly(sum(drafted.likely))} with this order</span>}
      </p>
    </Card>
  );
}
