import type { Bot } from '../../../engine/bot';
import type { Command, State } from '../rules/schemas';
import { findSolution } from './search';

/** Plans once, then fires each shot when the last has landed. With no plan it does not fire. */
export const solver: Bot<State, Command> = () => {
  let plan: number[] | undefined;
  return (state) => {
    if (state.flying.length > 0) return undefined;
    plan ??= findSolution(state) ?? [];
    const angle = plan.shift();
    return angle === undefined ? undefined : { type: 'fire', angle };
  };
};
