import { editionOf } from '../../../data/editions';
import { planned } from '../../model/response';
import { POPULATION } from '../../model/totals';
import { noTarget } from '../../refusals';
import { type PlayRules, specialSize, specialsOf } from '../terms';
import { researchLost } from './lasting';

/** An engineered disease spends the lethality that has built up on one country's cases, and is mild again. */
export const vent: PlayRules = {
  aim(state, country) {
    const cases = state.world.infected[country];
    const built = Math.floor(state.disease.drift);
    if (built === 0) return noTarget(state, 'special');
    if (cases === 0) return { type: 'noCases', country };
    const share = Math.min(specialsOf(state).engineered.mostShare, built * specialSize(state));
    return {
      cases: 0,
      factors: [],
      deaths: Math.floor(cases * share),
      event: planned(editionOf(state), 'vented', country, state.world.day),
    };
  },
  // While it is unknown, where the fewest would die. After that, on a laboratory.
  worth: (state, { country, deaths = 0, event }) =>
    (event ? researchLost(state, event, country) * (1 + deaths / POPULATION[country]) : 0) +
    1 / (10 + deaths),
};
