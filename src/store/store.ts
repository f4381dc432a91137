import { configureStore, Tuple, type Reducer } from '@reduxjs/toolkit';
import type { Rules } from '../engine/rules';
import type { Run } from '../engine/run';
import { clockSlice, type Clock } from './clock';
import { NO_PLAY, playReducer, type Play } from './run';
import { timerMiddleware } from './timer';
import { upkeepMiddleware, type Upkeep } from './upkeep';

export interface RootState extends Play {
  clock: Clock;
}

function rootReducer(rules: Rules, run: Run | null): Reducer<RootState> {
  const reducePlay = playReducer(rules);
  const opening = { ...NO_PLAY, run, clock: clockSlice.getInitialState() };
  return (root = opening, action) => {
    const play = reducePlay(root, action);
    const clock = clockSlice.reducer(root.clock, action);
    return play === root && clock === root.clock ? root : { ...play, clock };
  };
}

/** One store for each open game. Without `tickMs` it has no timer. */
export const createGameStore = (rules: Rules, run: Run | null, tickMs?: number, upkeep?: Upkeep) =>
  configureStore({
    reducer: rootReducer(rules, run),
    middleware: () =>
      new Tuple(
        ...(tickMs ? [timerMiddleware(rules, tickMs)] : []),
        ...(upkeep ? [upkeepMiddleware(rules, upkeep)] : []),
      ),
    enhancers: (defaults) => defaults({ autoBatch: false }),
    devTools: import.meta.env?.DEV,
  });

export type GameStore = ReturnType<typeof createGameStore>;
