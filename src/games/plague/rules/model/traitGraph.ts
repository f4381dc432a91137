import { TRAIT, traitsFor } from '../../data/traits';
import type { State } from '../state';

type Holder = Pick<State, 'disease' | 'mutations'>;

export function isOpen(id: string, owned: readonly string[]): boolean {
  const { branch, tier, needs, nextTo } = TRAIT[id];
  const isOwned = (other: string) => owned.includes(other);
  return branch === 'symptom' ? tier === 1 || nextTo.some(isOwned) : needs.every(isOwned);
}

/** The owned traits that could be bought again one by one, starting from nothing. */
function supported(owned: readonly string[]): string[] {
  const rooted: string[] = [];
  for (;;) {
    const next = owned.filter((id) => !rooted.includes(id) && isOpen(id, rooted));
    if (next.length === 0) return rooted;
    rooted.push(...next);
  }
}

/** What would be left dangling by a sale, outermost first. Branches converge, so it is a search. */
export function dependantsOf(id: string, owned: readonly string[]): string[] {
  const after = supported(owned.filter((other) => other !== id));
  return supported(owned)
    .filter((other) => other !== id && !after.includes(other))
    .reverse();
}

/** By the graph alone, whatever the DNA. */
export const buyableTraits = ({ disease, mutations: { owned } }: Holder) =>
  traitsFor(disease.pathogen)
    .map(({ id }) => id)
    .filter((id) => !owned.includes(id) && isOpen(id, owned));

export const sellableTraits = ({ mutations: { owned } }: Holder) =>
  owned.filter((id) => dependantsOf(id, owned).length === 0);
