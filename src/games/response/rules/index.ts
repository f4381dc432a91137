import type { Rules } from '../../../engine/rules';
import { commandSchema, setupSchema, type Command, type Setup } from './input';
import { stateSchema } from './invariants';
import { isClassic, scoreOf, statusOf } from './selectors';
import { start } from './start';
import type { State } from './state';
import { apply } from './turn';

export const rules: Rules<Setup, State, Command> = {
  id: 'response',
  version: 1,
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  start,
  apply,
  summary: (state) => ({
    status: statusOf(state),
    headline: `${isClassic(state) ? 'Classic' : `Standard, ${state.difficulty}`}, turn ${state.turn}`,
    score: scoreOf(state),
  }),
};
