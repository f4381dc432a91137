import type { Bot } from '../../../engine/bot';
import type { Command, State } from '../rules/schemas';
import { solve } from '../rules/solve';

/** Plays a shortest win, and jumps when there is none. */
export const solver: Bot<State, Command> = () => (state) => {
  const win = solve(state);
  return Array.isArray(win) ? { type: 'move', key: win[0] } : { type: 'jump' };
};
