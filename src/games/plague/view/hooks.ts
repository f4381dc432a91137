import { gameHooks, useClock } from '../../../shell/hooks';
import { rules } from '../rules';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';

export const { useGame, useRun, useLiveRun, useSend } = gameHooks<Setup, State, Command>(rules);

export const FASTEST = 8;

/** Like `useGame`, but at top speed it shows every other day: nobody reads eight figures a second. */
export function useGlance<T>(
  select: (state: State) => T,
  equal: (a: T, b: T) => boolean = Object.is,
) {
  const { speed, isRunning } = useClock();
  const run = useLiveRun();
  return useGame(select, (shown, next) => {
    const { day, ending } = run.get().state.world;
    return (isRunning && speed === FASTEST && day % 2 === 1 && !ending) || equal(shown, next);
  });
}

export const useWholeState = () => useGlance((state) => state);
