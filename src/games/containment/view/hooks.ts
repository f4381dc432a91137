import { gameHooks } from '../../../shell/hooks';
import { knownOf, trueDeadIn, type Known } from '../rules/known';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { wordedRules } from '../words';

const hooks = gameHooks<Setup, State, Command>(wordedRules);

export const { useSend } = hooks;

/** Screens in play read this, and never the state. */
export const useKnown = <T>(select: (known: Known) => T, equal?: (a: T, b: T) => boolean) =>
  hooks.useGame((state) => select(knownOf(state)), equal);

export const useAllKnown = () => hooks.useGame(knownOf);

export const useHasGiven = (isWanted: (command: Command) => boolean) =>
  hooks.useRun(({ log }) => log.some(({ command }) => isWanted(command)));

/** The true toll, which is told only once the game is over. */
export const useTrueDead = () => hooks.useGame(trueDeadIn);

/** The whole run, truth and all, once it is over. */
export const useFinishedRun = () => hooks.useRun((run) => (run.state.ending ? run : undefined));
