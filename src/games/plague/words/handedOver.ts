import type { HandedDisease } from '../../../engine/handedDisease';
import { termOf } from '../../../language/headlines';
import { COUNTRY_IDS } from '../../../world/countries';
import { editionOf, traitOf } from '../data/editions';
import type { State } from '../rules/core/state';
import { creatureOf } from '../rules/creatures';
import { traitWords } from './traits';

/** The disease for Containment to stop. Its model cannot play the zombie or the worm. */
export function handedOver(state: State): HandedDisease | undefined {
  if (creatureOf(state)) return undefined;
  const { world, disease, mutations } = state;
  const traits = mutations.everOwned
    .filter((id) => mutations.owned.includes(id))
    .map((id) => {
      const { branch, line, tier } = traitOf(id);
      const { infectivity = 0, severity = 0, lethality = 0 } = editionOf(state).trait[id].effects;
      return {
        id,
        branch,
        ...(line && { line }),
        tier,
        name: termOf(traitWords(id).name),
        infectivity,
        severity,
        lethality,
      };
    });
  return { origin: COUNTRY_IDS[world.arrivals[0].country], form: disease.pathogen, traits };
}
