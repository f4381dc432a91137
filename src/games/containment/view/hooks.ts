import { shallowEqual } from 'react-redux';
import { gameHooks } from '../../../shell/hooks';
import { isDuel, type Duel } from '../rules/duel/rounds';
import { viewOf } from '../rules/duel/view';
import { knownOf, trueDeadIn, type Known } from '../rules/known';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { wordedRules } from '../words';

const hooks = gameHooks<Setup, State, Command>(wordedRules);

export const { useLiveRun } = hooks;

/** In a duel a command is the agency's, unless it says otherwise. */
export function useSend() {
  const send = hooks.useSend();
  const isInDuel = hooks.useGame(isDuel);
  return (command: Command) => send(isInDuel ? { seat: 'agency', ...command } : command);
}

/** The disease's screens in a duel read this, and nothing else. */
export const useDiseaseView = () => hooks.useGame((state) => viewOf(state as Duel, 'disease'));

/** For a link to the other seat. */
export const useSentDuel = () =>
  hooks.useRun(({ seed, setup, log }) => ({ seed, setup, log }), shallowEqual);

export const useLastSeat = () => hooks.useRun(({ log }) => log.at(-1)?.command.seat);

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
