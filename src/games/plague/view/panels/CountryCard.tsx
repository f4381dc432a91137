import { Anchor, Fence, Plane, X } from 'lucide-react';
import { IconButton } from '../../../../ui/Button';
import { classes } from '../../../../ui/classes';
import { formatCount, formatShare } from '../../../../ui/format';
import { Caption, Card, Fact, Quiet } from '../../../../ui/layout';
import { type Place } from '../../../../world/countries';
import { editionOf } from '../../data/editions';
import { AIRPORT_CLOSED, BORDER_CLOSED, measuresIn, PORT_CLOSED } from '../../data/measures';
import { growthFactorsIn, OUTLOOK_DAYS, outlookFor } from '../../rules/explain';
import { seasonIn } from '../../rules/model/climate';
import { conditionsOf } from '../../rules/model/conditions';
import { baseGrowth, growthRate } from '../../rules/model/growth';
import { expectedDeaths, expectedImports, roomToGrow } from '../../rules/model/spread';
import { healthyIn, orderOf } from '../../rules/model/totals';
import type { State } from '../../rules/state';
import { growthFactorLabel } from '../../words/factors';
import { MEASURE_WORDS } from '../../words/measures';
import { capitalised } from '../../words/sentences';
import { traitName } from '../../words/traits';
import { useWholeState } from '../hooks';
import { characterOf, routeOf } from '../words';
import { Factors } from './Factors';
import styles from './panels.module.css';

interface Props {
  country: number;
  /** Given when the card floats on the map. */
  onClose?: () => void;
}

interface Part {
  state: State;
  country: number;
}

/** The card's usual corner is over the eastern Pacific. It moves aside for a country there. */
const liesUnderCard = ([lon, lat]: Place) => lon > -169 && lon < -62 && lat < 24;

export function CountryCard({ country, onClose }: Props) {
  const state = useWholeState();
  const { world } = state;
  const facts = editionOf(state).countries[country];
  const healthy = healthyIn(world, country);
  const arrival = world.arrivals.find((first) => first.country === country);
  const isAside = onClose && liesUnderCard(facts.centre);
  const gates = [
    { name: 'Airport', Icon: Plane, bit: AIRPORT_CLOSED, exists: facts.airport },
    { name: 'Port', Icon: Anchor, bit: PORT_CLOSED, exists: facts.port },
    { name: 'Borders', Icon: Fence, bit: BORDER_CLOSED, exists: facts.borders.length > 0 },
  ];

  return (
    <Card
      // Made anew when it changes corner, which is how the bubbles learn to avoid it there.
      key={String(isAside)}
      aria-label="Selected country"
      tabIndex={0}
      className={classes(styles.country, onClose && styles.floating, isAside && styles.aside)}
      data-covers-map
    >
      <div className={styles.heading}>
        <h2>{facts.name}</h2>
        {gates.map(({ name, Icon, bit, exists }) => {
          const status = world.measures[country] & bit ? 'closed' : 'open';
          return (
            exists && (
              <span
                key={name}
                role="img"
                aria-label={`${name} ${status}`}
                className={styles[status]}
              >
                <Icon size={17} />
              </span>
            )
          );
        })}
        {onClose && <IconButton icon={X} label="Close card" onClick={onClose} />}
      </div>
      <Quiet>
        {characterOf(facts)} · {seasonIn(conditionsOf(state), country)}
      </Quiet>
      <div className={styles.people}>
        <Fact label="Healthy" value={formatCount(healthy)} />
        <Fact
          label="Infected"
          value={formatCount(world.infected[country])}
          colour="var(--disease-text)"
        />
        <Fact label="Dead" value={formatCount(world.dead[country])} />
      </div>
      {healthy > 0 &&
        (world.infected[country] > 0 ? (
          <Growth state={state} country={country} />
        ) : (
          <Outlook state={state} country={country} />
        ))}
      <Toll state={state} country={country} />
      <Government state={state} country={country} />
      {arrival && (
        <Quiet className={styles.footnote}>
          First case on day {arrival.day}, {routeOf(arrival)}.
        </Quiet>
      )}
    </Card>
  );
}

function Growth({ state, country }: Part) {
  const at = conditionsOf(state);
  const imports = Math.round(expectedImports(at, country));
  const percent = (rate: number) => `+${(rate * 100).toFixed(1)}%`;
  return (
    <div>
      <Caption>Why {percent(growthRate(at, country) * roomToGrow(at, country))} a day</Caption>
      <Fact
        label={`Infectivity ${Math.round(at.local.infectivity[country])}`}
        value={percent(baseGrowth(at, country))}
      />
      <Factors
        factors={growthFactorsIn(state, country).map((factor) => ({
          label: growthFactorLabel(state, country, factor),
          value: factor.value,
        }))}
      />
      {imports > 0 && (
        <Fact
          label="And from travellers"
          value={`+${formatCount(imports)}`}
          colour="var(--action)"
        />
      )}
    </div>
  );
}

function Outlook({ state, country }: Part) {
  const { chance, wayIn } = outlookFor(state, country);
  return (
    <div>
      <Caption>Next {OUTLOOK_DAYS} days</Caption>
      <Fact
        label="Chance of infection"
        value={formatShare(Math.min(chance, 0.99), 0)}
        colour="var(--action)"
      />
      <Quiet>
        {wayIn
          ? `Likeliest ${routeOf(wayIn)}.`
          : 'No way in yet. Infect its neighbours, or evolve birds, which cross anything.'}
      </Quiet>
    </div>
  );
}

function Toll({ state, country }: Part) {
  const cases = state.world.infected[country];
  const deaths = cases && Math.min(cases, expectedDeaths(conditionsOf(state), country));
  return deaths > 0 && <Fact label="Cases dying each day" value={formatShare(deaths / cases)} />;
}

function Government({ state: { world, mutations }, country }: Part) {
  const edition = editionOf({ world });
  const measures = measuresIn(edition.measures, world.measures[country]);
  const order = orderOf(edition, world.dead)[country];
  if (measures.length === 0 && world.alarm[country] === 0) return null;
  const mood =
    order === 0
      ? 'collapsed'
      : order < 1
        ? `order ${formatShare(order, 0)}`
        : `alarm ${formatShare(world.alarm[country], 0)}`;
  return (
    <div className={styles.measures}>
      <Caption>
        {capitalised(mood)}
        {measures.length > 0 && order > 0 && ' · measure, counter'}
      </Caption>
      {order > 0 &&
        measures.map(({ id, counter }) => {
          const isCountered = mutations.owned.includes(counter);
          return (
            <Fact
              key={id}
              label={MEASURE_WORDS[id].name}
              value={isCountered ? 'Countered' : traitName(counter)}
              colour={isCountered ? 'var(--good)' : 'var(--quiet)'}
            />
          );
        })}
    </div>
  );
}
