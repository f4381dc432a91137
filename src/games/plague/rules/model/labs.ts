import type { Random } from '../../../../engine/dice';
import { range } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import type { Edition } from '../../data/edition';
import type { State } from '../state';
import type { Conditions } from './conditions';
import { POPULATION } from './totals';

export const SCIENCE = COUNTRIES.map(({ gdp, wealth }) => gdp * wealth);

/** A root, so that no one laboratory is most of the cure. */
export const labSizeIn = (country: number) => Math.sqrt(SCIENCE[country]);

export function dealLabs({ labs }: Edition, random: Random): number[] {
  if (!labs) return [];
  const candidates = [...SCIENCE.keys()]
    .sort((a, b) => SCIENCE[b] - SCIENCE[a])
    .slice(0, labs.candidates);
  return range(labs.count).flatMap(() =>
    candidates.splice(random.weighted(candidates.map(labSizeIn)), 1),
  );
}

export const bunkerIn = ({ labs }: Pick<State, 'labs'>, country: number) =>
  labs.bunkers?.find((bunker) => bunker.country === country && bunker.strength > 0);

/** The laboratories that are still at work. After the last stand, only bunkers are. */
export const workingLabs = ({ labs, order }: Conditions) =>
  labs.bunkers
    ? labs.sites.filter((country) => bunkerIn({ labs }, country))
    : labs.sites.filter((country) => order[country] > 0);

/** What a day takes from a bunker's strength: the sick outside, and what they carry in. */
export function siegePace({ edition, world, local }: Conditions, country: number): number {
  const living = POPULATION[country] - world.dead[country];
  if (!edition.labs || living === 0) return 1;
  return ((world.infected[country] / living) * (1 + local.siege[country])) / edition.labs.siegeDays;
}
