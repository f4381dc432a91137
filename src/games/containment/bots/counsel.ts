import type { Counsel } from '../../../engine/hindsight';
import type { Command } from '../rules/setup';
import type { State } from '../rules/state';
import { withOnlyCrises } from '../rules/story/crises';
import { BOTS } from '.';

export const counsel: Counsel<State, Command> = {
  kindOf: ({ type }) => (type === 'answer' ? undefined : type),
  asItWas: (state, { crises }) => withOnlyCrises(state, crises),
  bots: [BOTS.planner],
};
