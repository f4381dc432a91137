import type { Headless } from '../../engine/headless';
import { COUNTRIES } from '../../world/countries';
import { BOTS } from './bots';
import { totalsOf } from './rules/model/totals';
import { buyableTraits, sellableTraits } from './rules/model/traitGraph';
import type { Command, Setup } from './rules/setup';
import type { State } from './rules/state';
import { wordedRules } from './words';

const plague: Headless<Setup, State, Command> = {
  rules: wordedRules,
  bots: BOTS,
  report(state) {
    const { world, disease } = state;
    const { healthy, infected, dead } = totalsOf(world);
    return {
      ending: world.ending,
      dna: disease.dna,
      traits: state.mutations.owned.toSorted(),
      buyable: buyableTraits(state).sort(),
      sellable: sellableTraits(state).sort(),
      healthy,
      infected,
      dead,
      cure: state.cure.progress,
      countries: COUNTRIES.length,
      arrivals: Object.fromEntries(
        world.arrivals.map(({ country, day }) => [COUNTRIES[country].id, day]),
      ),
      bubbles: disease.bubblesOffered,
    };
  },
};

export default plague;
