import type { Headless } from '../../engine/headless';
import { finish } from '../../engine/timeline';
import { COUNTRIES } from '../../world/countries';
import { BOTS } from './bots';
import { ordersSchema } from './bots/orders';
import { editionOf } from './data/editions';
import type { Command } from './rules/command';
import { firstsOf } from './rules/firsts';
import { conditionsOf } from './rules/model/conditions';
import { workingLabs } from './rules/model/labs';
import { totalsOf } from './rules/model/totals';
import { buyableTraits, sellableTraits } from './rules/model/traitGraph';
import { raceOf, rangeAround } from './rules/race';
import { scoreOf } from './rules/score';
import type { Setup } from './rules/setup';
import type { State } from './rules/state';
import { wordedRules } from './words';

const plague: Headless<Setup, State, Command> = {
  rules: wordedRules,
  bots: BOTS,
  orders: ordersSchema,
  report(state) {
    const { world, disease } = state;
    const { cure } = finish(raceOf(state));
    const { lineage, arrivals } = state.variants;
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
      edition: world.edition,
      firsts: firstsOf(state),
      variants: lineage.slice(1).map(({ day, country, symptoms }, index) => ({
        day,
        country: COUNTRIES[country].id,
        symptoms,
        arrivals: Object.fromEntries(
          COUNTRIES.map(({ id }, other) => [id, arrivals[index + 1][other]] as const).filter(
            ([, arrived]) => arrived >= 0,
          ),
        ),
      })),
      cureIn: cure && rangeAround(editionOf(state), cure),
      grade: scoreOf(state).grade,
      twists: state.twists,
      genes: state.genes,
      adaptations: state.adaptations.taken,
      offer: state.adaptations.offer,
      labs: workingLabs(conditionsOf(state)).map((country) => COUNTRIES[country].id),
    };
  },
};

export default plague;
