import type { Rules } from '../../../engine/rules';
import { commandSchema, setupSchema, type Command, type Setup } from './input';
import { stateSchema } from './invariants';
import { scoreOf, statusOf } from './selectors';
import { start } from './start';
import type { State } from './state';
import { apply } from './turn';

export const rules: Rules<Setup, State, Command> = {
  id: 'response',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  start,
  apply,
  summary: (state) => ({ status: statusOf(state), score: scoreOf(state) }),
};
