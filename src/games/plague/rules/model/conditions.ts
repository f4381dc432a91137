import { COUNTRIES } from '../../../../world/countries';
import type { Edition } from '../../data/edition';
import { editionOf } from '../../data/editions';
import type { MeasureTarget } from '../../data/measures';
import { MODIFIER_IDS, UNMODIFIED, type Modifiers } from '../../data/modifiers';
import { copyOf } from '../copy';
import { remember } from '../remember';
import type { PlannedEvent, State, World } from '../state';
import { habitatsOf } from './habitats';
import { strengthOf } from './profile';
import { northernSummer } from './seasons';
import { profilesOf } from './strains';
import { orderOf } from './totals';

export function covers(
  edition: Edition,
  { id, country: centre }: PlannedEvent,
  country: number,
): boolean {
  const { where } = edition.event[id];
  if (where === 'region') return COUNTRIES[centre].region === COUNTRIES[country].region;
  return where === 'world' || centre === country;
}

function combine(base: Modifiers, modifiers?: Partial<Modifiers>): Modifiers {
  const change = { ...UNMODIFIED, ...modifiers };
  const combined = copyOf(base);
  for (const key of MODIFIER_IDS) {
    combined[key] = key === 'temperature' ? base[key] + change[key] : base[key] * change[key];
  }
  return combined;
}

const modifiersOf = remember(
  (edition: Edition, scenario: World['scenario'], twists: string[], events: PlannedEvent[]) => {
    const base = copyOf(UNMODIFIED);
    for (const key of MODIFIER_IDS) base[key] = scenario?.modifiers[key] ?? base[key];
    const add = (sofar: Modifiers, { id }: PlannedEvent) =>
      combine(sofar, edition.event[id].lasting?.modifiers);
    const isWorldwide = ({ id }: PlannedEvent) => edition.event[id].where === 'world';
    const twisted = twists.reduce((sofar, id) => combine(sofar, edition.twist[id].modifiers), base);
    const worldwide = events.filter(isWorldwide).reduce(add, twisted);
    const local = events.filter((event) => !isWorldwide(event));
    const byCountry = COUNTRIES.map((_, country) =>
      local.filter((event) => covers(edition, event, country)).reduce(add, worldwide),
    );
    return { worldwide, byCountry };
  },
);

const measuresByTarget = remember((edition: Edition, owned: readonly string[]) => {
  const byTarget: Record<MeasureTarget, { bit: number; factor: number }[]> = {
    growth: [],
    deaths: [],
    air: [],
    sea: [],
    land: [],
    research: [],
  };
  edition.measures.forEach((measure, index) =>
    byTarget[measure.target].push({ bit: 1 << index, factor: strengthOf(measure, owned) }),
  );
  return byTarget;
});

const shelteredBy = remember((bunkers: State['labs']['bunkers']) =>
  COUNTRIES.map((_, country) =>
    Boolean(bunkers?.some((one) => one.country === country && one.strength > 0)),
  ),
);

/** What the day's formulas read, gathered once. The screens explain the day from the same object. */
export const conditionsOf = remember((state: State) => {
  const { world } = state;
  const edition = editionOf(state);
  const { worldwide, byCountry } = modifiersOf(
    edition,
    world.scenario,
    state.twists,
    state.events.active,
  );
  const { profile, local } = profilesOf(state);
  return {
    edition,
    world: copyOf(world),
    isKnown: state.cure.start !== null,
    owned: state.mutations.owned,
    profile,
    local,
    habitats: habitatsOf(edition),
    watch: state.watch,
    labs: copyOf(state.labs),
    sheltered: shelteredBy(state.labs.bunkers),
    summer: northernSummer(edition, world.day),
    difficulty: edition.difficulties[world.difficulty],
    origin: world.arrivals[0].country,
    order: orderOf(edition, world.dead),
    worldwide,
    modifiers: byCountry,
    measures: measuresByTarget(edition, state.mutations.owned),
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
