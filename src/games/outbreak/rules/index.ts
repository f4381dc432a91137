import type { Rules } from '../../../engine/rules';
import { apply } from './edit';
import { commandSchema, setupSchema, type Command, type Setup } from './input';
import { start } from './start';
import { stateSchema, statusOf, type State } from './state';
import { step } from './step';

export const rules: Rules<Setup, State, Command> = {
  id: 'outbreak',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  start,
  apply,
  tick: step,
  summary: (state) => ({ status: statusOf(state), score: state.people }),
};
