import { COUNTRIES } from '../../../../world/countries';
import { DIFFICULTIES } from '../../data/difficulties';
import { EVENT } from '../../data/events';
import { MEASURES, type Measure, type MeasureTarget } from '../../data/measures';
import { MODIFIER_IDS, UNMODIFIED, type Modifiers } from '../../data/modifiers';
import { remember } from '../remember';
import type { PlannedEvent, State, World } from '../state';
import { profileOf } from './profile';
import { orderOf } from './totals';

export function covers({ id, country: centre }: PlannedEvent, country: number): boolean {
  const { where } = EVENT[id];
  if (where === 'region') return COUNTRIES[centre].region === COUNTRIES[country].region;
  return where === 'world' || centre === country;
}

function combine(base: Modifiers, { id }: PlannedEvent): Modifiers {
  const change = { ...UNMODIFIED, ...EVENT[id].lasting?.modifiers };
  const combined = { ...base };
  for (const key of MODIFIER_IDS) {
    combined[key] = key === 'temperature' ? base[key] + change[key] : base[key] * change[key];
  }
  return combined;
}

const modifiersOf = remember((scenario: World['scenario'], events: PlannedEvent[]) => {
  const base = { ...UNMODIFIED };
  for (const key of MODIFIER_IDS) base[key] = scenario?.modifiers[key] ?? base[key];
  const isWorldwide = ({ id }: PlannedEvent) => EVENT[id].where === 'world';
  const worldwide = events.filter(isWorldwide).reduce(combine, base);
  const local = events.filter((event) => !isWorldwide(event));
  const byCountry = COUNTRIES.map((_, country) =>
    local.filter((event) => covers(event, country)).reduce(combine, worldwide),
  );
  return { worldwide, byCountry };
});

export const strengthOf = (measure: Measure, owned: readonly string[]) =>
  owned.includes(measure.counter) ? measure.countered : measure.factor;

const measuresByTarget = remember((owned: readonly string[]) => {
  const byTarget: Record<MeasureTarget, { bit: number; factor: number }[]> = {
    growth: [],
    deaths: [],
    air: [],
    sea: [],
    land: [],
    research: [],
  };
  MEASURES.forEach((measure, index) =>
    byTarget[measure.target].push({ bit: 1 << index, factor: strengthOf(measure, owned) }),
  );
  return byTarget;
});

/** What the day's formulas read, gathered once. The screens explain the day from the same object. */
export const conditionsOf = remember((state: State) => {
  const { world } = state;
  const { worldwide, byCountry } = modifiersOf(world.scenario, world.activeEvents);
  return {
    world,
    owned: state.mutations.owned,
    profile: profileOf(state),
    difficulty: DIFFICULTIES[world.difficulty],
    origin: world.arrivals[0].country,
    order: orderOf(world.dead),
    worldwide,
    modifiers: byCountry,
    measures: measuresByTarget(state.mutations.owned),
  };
});

export type Conditions = ReturnType<typeof conditionsOf>;

/** A measure fades with the order that enforces it. What is shut stays shut. */
export const enforced = (factor: number, order: number) =>
  factor === 0 ? 0 : 1 + (factor - 1) * order;

/** The product of a country's measures against one target. */
export function measureFactor(
  { world, measures, order }: Conditions,
  country: number,
  target: MeasureTarget,
) {
  const bits = world.measures[country];
  if (bits === 0) return 1;
  let product = 1;
  for (const { bit, factor } of measures[target])
    if (bits & bit) product *= enforced(factor, order[country]);
  return product;
}
