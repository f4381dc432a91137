import {
  dotted,
  formatChange,
  formatCount,
  formatPercent,
  formatShare,
  paragraphOf,
  signed,
} from '../../../../language/format';
import { Caption, Fact, Quiet } from '../../../../ui/layout';
import { deathFactorsIn, growthFactorsIn, OUTLOOK_DAYS, outlookFor } from '../../advice/explain';
import { editionOf } from '../../data/editions';
import { measuresIn } from '../../data/measures';
import { conditionsOf } from '../../rules/conditions/conditions';
import { eventsIn } from '../../rules/conditions/inForce';
import { variantsIn } from '../../rules/conditions/strains';
import { bestBy } from '../../rules/core/ranking';
import type { State } from '../../rules/core/state';
import { healthyIn, orderOf } from '../../rules/core/totals';
import { bunkerIn } from '../../rules/cure/labs';
import { alarmIn } from '../../rules/director/alarm';
import { hasPlay } from '../../rules/plays/terms';
import { hasNoticed, watchPace } from '../../rules/watch/notice';
import { baseDeaths, deathRate } from '../../rules/world/deaths';
import { baseGrowth, growthRate } from '../../rules/world/growth';
import { expectedDeaths, expectedImports, roomToGrow } from '../../rules/world/spread';
import { DEATH_FACTOR_WORDS, growthFactorLabel } from '../../words/factors';
import { MEASURE_WORDS } from '../../words/measures';
import { traitName } from '../../words/traits';
import { variantName } from '../../words/variants';
import { AlarmMeter } from '../director/AlarmMeter';
import { siegeText } from '../director/texts';
import { routeOf } from '../terms';
import { Factors, labelled } from './Factors';
import styles from './panels.module.css';
import { COUNTRY_FACTS } from './words';

/** The parts of a country's card. Each explains one thing, by the rules' own functions. */

interface Part {
  state: State;
  country: number;
}

/** The answer first. The rest of the parts are its working. */
export function Gist({ state, country }: Part) {
  const at = conditionsOf(state);
  const cases = state.world.infected[country];
  const isGrowing = cases > 0 && healthyIn(state.world, country) > 0;
  const worst =
    isGrowing &&
    bestBy(growthFactorsIn(state, country), ({ type, value }) => (type === 'room' ? 0 : 1 - value));
  const deaths = cases && Math.min(cases, expectedDeaths(at, country));
  const seal = eventsIn(state, country).find(({ id }) => id === 'sealed');
  return (
    <p>
      {paragraphOf(
        isGrowing
          ? COUNTRY_FACTS.growing({
              growthRate: formatPercent(growthRate(at, country) * roomToGrow(at, country), 0),
            })
          : cases > 0 && COUNTRY_FACTS.everyone(),
        worst && COUNTRY_FACTS.heldBack({ factor: growthFactorLabel(state, country, worst) }),
        deaths > 0 && COUNTRY_FACTS.dying({ deaths: formatShare(deaths / cases) }),
        seal && COUNTRY_FACTS.sealed({ days: seal.until - state.world.day }),
        bunkerIn(state, country)?.weakness &&
          COUNTRY_FACTS.bunker({ siege: siegeText(state, country) }),
      )}
    </p>
  );
}

export function Growth({ state, country }: Part) {
  const at = conditionsOf(state);
  const imports = Math.round(expectedImports(at, country));
  const percent = (rate: number) => formatPercent(rate, 1, 'always');
  return (
    <div>
      <Caption>
        {COUNTRY_FACTS.whyADay({
          growthRate: percent(growthRate(at, country) * roomToGrow(at, country)),
        })}
      </Caption>
      <Fact
        label={COUNTRY_FACTS.infectivity({
          infectivity: Math.round(at.local.infectivity[country]),
        })}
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
          label={COUNTRY_FACTS.andFromTravellers()}
          value={signed('+', formatCount(imports))}
          colour="var(--action)"
        />
      )}
    </div>
  );
}

export function Outlook({ state, country }: Part) {
  const { chance, wayIn } = outlookFor(state, country);
  return (
    <div>
      <Caption>{COUNTRY_FACTS.nextDays({ outlookDays: OUTLOOK_DAYS })}</Caption>
      <Fact
        label={COUNTRY_FACTS.chanceOfInfection()}
        value={formatShare(Math.min(chance, 0.99), 0)}
        colour="var(--action)"
      />
      <Quiet>
        {wayIn
          ? COUNTRY_FACTS.likeliest({ route: routeOf(wayIn) })
          : hasPlay(state, 'carrier')
            ? COUNTRY_FACTS.noWayYet()
            : state.mutations.owned.includes('bird-1')
              ? COUNTRY_FACTS.noWayYetInfect()
              : COUNTRY_FACTS.noWayYetInfectNeighbours()}
      </Quiet>
    </div>
  );
}

export function Toll({ state, country }: Part) {
  const at = conditionsOf(state);
  const cases = state.world.infected[country];
  const deaths = cases && Math.min(cases, expectedDeaths(at, country));
  return (
    deaths > 0 && (
      <div>
        <Caption>{COUNTRY_FACTS.whyCasesDie({ deaths: formatShare(deaths / cases) })}</Caption>
        <Fact
          label={COUNTRY_FACTS.lethality({ lethality: Math.round(at.local.lethality[country]) })}
          value={formatShare(baseDeaths(at, country), 2)}
        />
        <Factors
          factors={[
            ...labelled(deathFactorsIn(state, country), DEATH_FACTOR_WORDS),
            { label: COUNTRY_FACTS.fewLeftNurse(), value: deaths / cases / deathRate(at, country) },
          ]}
        />
      </div>
    )
  );
}

export function Variants({ state, country }: Part) {
  if (state.variants.lineage.length < 2 || state.world.infected[country] === 0) return null;
  return (
    <div>
      {variantsIn(state, country).map(({ number, share }) => (
        <Fact
          key={number}
          label={variantName(number)}
          value={COUNTRY_FACTS.ofCases({ share: formatShare(share, 0) })}
          colour="var(--variant)"
        />
      ))}
    </div>
  );
}

export function Watch({ state, country }: Part) {
  const at = conditionsOf(state);
  if (at.edition.director) return <AlarmMeter alarm={alarmIn(state, country)} />;
  if (!at.edition.watch || hasNoticed(at, country)) return null;
  const { symptoms, deaths, warnings } = watchPace(at, country);
  if (at.watch[country] + symptoms + deaths + warnings === 0) return null;
  const causes = [
    [COUNTRY_FACTS.whatDoctorsSee(), symptoms],
    [COUNTRY_FACTS.itsDead(), deaths],
    [COUNTRY_FACTS.warningsFromAbroad(), warnings],
  ] as const;
  return (
    <div>
      <Caption>{COUNTRY_FACTS.notNoticedYet({ watch: formatShare(at.watch[country], 0) })}</Caption>
      {causes.map(
        ([label, pace]) =>
          pace > 0 && (
            <Fact
              key={label}
              label={label}
              value={COUNTRY_FACTS.aDay({ pace: formatChange(pace) })}
              colour="var(--cure)"
            />
          ),
      )}
    </div>
  );
}

export function Government({ state: { world, mutations }, country }: Part) {
  const edition = editionOf({ world });
  const measures = measuresIn(edition.measures, world.measures[country]);
  const order = orderOf(edition, world.dead)[country];
  if (measures.length === 0 && world.alarm[country] === 0) return null;
  const mood =
    order === 0
      ? COUNTRY_FACTS.collapsed()
      : order < 1
        ? COUNTRY_FACTS.order({ order: formatShare(order, 0) })
        : !edition.director && COUNTRY_FACTS.alarm({ alarm: formatShare(world.alarm[country], 0) });
  return (
    <div className={styles.measures}>
      <Caption>
        {dotted(mood, measures.length > 0 && order > 0 && COUNTRY_FACTS.measureCounter())}
      </Caption>
      {order > 0 &&
        measures.map(({ id, counter }) => {
          const isCountered = mutations.owned.includes(counter);
          return (
            <Fact
              key={id}
              label={MEASURE_WORDS[id].name()}
              value={isCountered ? COUNTRY_FACTS.countered() : traitName(counter)}
              colour={isCountered ? 'var(--good)' : 'var(--quiet)'}
            />
          );
        })}
    </div>
  );
}
