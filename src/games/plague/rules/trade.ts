import type { Random } from '../../../engine/dice';
import { range, sum } from '../../../engine/numbers';
import { DNA } from '../data/balance';
import { COUNTRIES, nameInText } from '../../../world/countries';
import { DIFFICULTIES } from '../data/difficulties';
import { NETWORK } from '../../../world/network';
import { PATHOGENS } from '../data/pathogens';
import { TRAIT } from '../data/traits';
import type { Gain } from './actions';
import type { Story } from './model/newsroom';
import { combosOf } from './model/profile';
import { isReached } from './model/totals';
import { dependantsOf, isOpen } from './model/traitGraph';
import { shadeOf } from './model/shades';
import type { Arrival, State, World } from './state';
import { listOf } from './words';

const namesOf = (ids: string[], joiner?: string) =>
  listOf(
    ids.map((id) => TRAIT[id].name),
    joiner,
  );
const unknown = (id: string) => !Object.hasOwn(TRAIT, id) && `There is no trait called "${id}".`;

export function whyNotBuy({ disease, mutations: { owned } }: State, id: string): string | false {
  if (unknown(id)) return unknown(id);
  const { name, cost, needs, nextTo, pathogen = disease.pathogen } = TRAIT[id];
  if (pathogen !== disease.pathogen) return `${name} belongs to another pathogen.`;
  if (owned.includes(id)) return `You already have ${name}.`;
  if (!isOpen(id, owned)) {
    const missing =
      needs.length > 0
        ? namesOf(needs.filter((other) => !owned.includes(other)))
        : namesOf(nextTo, 'or');
    return `${name} is locked. Evolve ${missing} first.`;
  }
  return cost > disease.dna && `${name} costs ${cost} DNA, and you have ${disease.dna}.`;
}

/** DNA that a sale gives back. It is negative for a pathogen that must pay to devolve. */
export function refundFor({ disease, mutations }: State, id: string): number {
  const { devolveFee } = PATHOGENS[disease.pathogen];
  return devolveFee ? -devolveFee : (mutations.refunds[id] ?? 0);
}

export function whyNotSell(state: State, id: string): string | false {
  if (unknown(id)) return unknown(id);
  const { name } = TRAIT[id];
  const { owned } = state.mutations;
  if (!owned.includes(id)) return `You do not have ${name}.`;
  const dependants = dependantsOf(id, owned);
  if (dependants.length > 0)
    return `${name} supports other traits. Sell ${namesOf(dependants)} first.`;
  const fee = -refundFor(state, id);
  return (
    fee > state.disease.dna &&
    `Removing ${name} costs ${fee} DNA, and you have ${state.disease.dna}.`
  );
}

/** Spores favour the countries that travellers would be slowest to reach. */
function scatterSpores(world: World, count: number, random: Random): Arrival[] {
  const weights = range(COUNTRIES.length).map((country) =>
    isReached(world, country)
      ? 0
      : 1 / (1 + sum(NETWORK.air[country].traffic) + 10 * NETWORK.land[country].partners.length),
  );
  return range(count).flatMap((): Arrival[] => {
    const country = random.weighted(weights);
    if (country < 0) return [];
    weights[country] = 0;
    return [{ day: world.day, country, from: world.arrivals[0].country, way: 'spores' }];
  });
}

/** Everything that follows from gaining a trait, by purchase or by chance. */
export function gain(
  { world, disease, mutations, cure }: State,
  trait: string,
  kind: Gain['kind'],
  random: Random,
): Gain {
  const { name, cost, once } = TRAIT[trait];
  const {
    setback = 0,
    spores = 0,
    clearsDrift = false,
  } = (!mutations.everOwned.includes(trait) && once) || {};
  const combos = combosOf([...mutations.owned, trait]).filter(
    ({ id }) => !mutations.combosFound.includes(id),
  );
  const arrivals = spores > 0 ? scatterSpores(world, spores, random) : [];
  const seeded = { ...world, infected: world.infected.map(() => 1) };

  const stories = combos.map((combo): Story => ({
    text: `New combination: ${combo.name}. ${combo.description}`,
    weight: 3,
    topic: 'disease',
  }));
  if (kind === 'mutated')
    stories.push({
      text: `${disease.name} mutates by itself: ${name}`,
      weight: 3,
      topic: 'disease',
    });
  if (setback > 0 && cure.start)
    stories.push({
      text: `${disease.name} changes, and the cure is set back`,
      weight: 2,
      topic: 'cure',
    });
  if (arrivals.length > 0) {
    stories.push({
      text: `Spores settle on ${listOf(arrivals.map(({ country }) => nameInText(country)))}`,
      weight: 2,
      topic: 'disease',
    });
  }

  return {
    day: world.day,
    trait,
    kind,
    cost: kind === 'evolved' ? cost : 0,
    refund:
      kind === 'evolved'
        ? Math.floor(cost * DIFFICULTIES[world.difficulty].refundShare)
        : DNA.mutationRefund,
    combos: combos.map(({ id }) => id),
    setback,
    clearsDrift,
    arrivals,
    shades: arrivals.flatMap(({ country }) => [country, shadeOf(seeded, country)]),
    stories,
  };
}
