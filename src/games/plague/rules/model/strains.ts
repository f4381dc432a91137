import { COUNTRIES } from '../../../../world/countries';
import type { Edition } from '../../data/edition';
import { editionOf } from '../../data/editions';
import type { Effect } from '../../data/effects';
import type { Variant } from '../mechanicsState';
import { remember } from '../remember';
import type { State, World } from '../state';
import type { Profile } from './profile';
import { profileOf, profilerOf } from './profile';
import { totalsOf } from './totals';

/** The disease as each country has it: a blend of the variants that have reached it. */

export const symptomsIn = ({ trait }: Edition, traits: readonly string[]) =>
  traits.filter((id) => trait[id].branch === 'symptom');

interface Strain {
  profile: Profile;
  /** Where it differs from its parent. */
  changes: [Effect, number][];
}

/** The newest variant that has settled everywhere, then those in flight. */
const strainsOf = remember(
  (
    profiler: ReturnType<typeof profilerOf>,
    edition: Edition,
    owned: string[],
    lineage: Variant[],
    inFlight: number,
  ): Strain[] => {
    const shared = owned.filter((id) => edition.trait[id].branch !== 'symptom');
    const elders = lineage
      .slice(-1 - inFlight, -1)
      .map(({ symptoms }) => profiler([...shared, ...symptoms]));
    return [...elders, profiler(owned)].map((profile, index) => ({
      profile,
      changes: (Object.keys(profile) as Effect[])
        .map((effect): [Effect, number] => [
          effect,
          profile[effect] - (elders[index - 1] ?? profile)[effect],
        ])
        .filter(([, change]) => change !== 0),
    }));
  },
);

function blend(strains: Strain[], shareOf: (inFlight: number) => number): Profile {
  let settled = 0;
  while (settled + 1 < strains.length && shareOf(settled) === 1) settled++;
  let profile = strains[settled].profile;
  for (let next = settled + 1; next < strains.length; next++) {
    const share = shareOf(next - 1);
    if (share === 0) break;
    if (next === settled + 1) profile = { ...profile };
    for (const [effect, change] of strains[next].changes) profile[effect] += share * change;
  }
  return profile;
}

const everywhere = remember((profile: Profile) => COUNTRIES.map(() => profile));

/** The share of the world's cases that a variant in flight has. */
export function worldShareOf(world: World, shares: Float64Array): number {
  let cases = 0;
  for (let country = 0; country < shares.length; country++)
    cases += shares[country] * world.infected[country];
  return cases && cases / totalsOf(world).infected;
}

/** `local` is by country, and `profile` is the mean over the world's cases. */
export function profilesOf(state: State) {
  const { lineage, shares } = state.variants;
  if (shares.length === 0)
    return { profile: profileOf(state), local: everywhere(profileOf(state)) };
  const strains = strainsOf(
    profilerOf(state),
    editionOf(state),
    state.mutations.owned,
    lineage,
    shares.length,
  );
  const worldShares = shares.map((share) => worldShareOf(state.world, share));
  return {
    profile: blend(strains, (index) => worldShares[index]),
    local: COUNTRIES.map((_, country) => blend(strains, (index) => shares[index][country])),
  };
}
