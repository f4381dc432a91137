import { useSelector } from 'react-redux';
import { gameHooks } from '../../../shell/hooks';
import { isRunning, type Clock } from '../../../store/clock';
import type { RootState } from '../../../store/store';
import { editionOf } from '../data/editions';
import type { Command } from '../rules/command';
import type { Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { wordedRules } from '../words';

export const { useGame, useRun, useLiveRun, useSend } = gameHooks<Setup, State, Command>(
  wordedRules,
);

export const FASTEST = 8;

export const useIsFastest = () => useSelector(({ clock }: RootState) => clock.speed >= FASTEST);

/**
 * At top speed the figures and the traffic take turns, a day each, so that no day's drawing outlasts
 * a frame. Nobody reads eight figures a second.
 */
export function waitsItsTurn(part: 'figures' | 'traffic', { world }: State, clock: Clock) {
  const turn = world.day % 2 === 0 ? 'figures' : 'traffic';
  return isRunning(clock) && clock.speed === FASTEST && !world.ending && part !== turn;
}

/** Like `useGame`, for figures that can wait their turn. */
export function useGlance<T>(
  select: (state: State) => T,
  equal: (a: T, b: T) => boolean = Object.is,
) {
  const run = useLiveRun();
  return useGame(
    select,
    (shown, next) => waitsItsTurn('figures', run.get().state, run.getClock()) || equal(shown, next),
  );
}

export const useWholeState = () => useGlance((state) => state);
export const useEdition = () => useGame(editionOf);
