import type { Headless } from '../../engine/headless';
import { planner } from './bots/planner';
import { random } from './bots/random';
import { researcher } from './bots/researcher';
import type { Command, Setup } from './rules/input';
import { byCity } from './rules/network';
import { endingOf, here, isClassic, networkIn, totalResearch } from './rules/selectors';
import type { State } from './rules/state';
import { wordedRules } from './words';

const headless: Headless<Setup, State, Command> = {
  rules: wordedRules,
  bots: { random, researcher, planner },
  report: (state) => ({
    turn: state.turn,
    city: here(state),
    actions: state.actions,
    research: totalResearch(state),
    disease: byCity(networkIn(state).cities, (city) => state.disease[city].length),
    ending: endingOf(state),
    ...(!isClassic(state) && {
      players: state.players,
      researchByStrain: state.research,
      samples: state.samples,
      funds: state.funds,
      labs: state.labs,
      outbreaks: state.outbreaks,
      events: state.events,
    }),
  }),
};

export default headless;
