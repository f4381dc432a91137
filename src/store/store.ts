import { configureStore, Tuple } from '@reduxjs/toolkit';
import type { Rules } from '../engine/rules';
import type { Run } from '../engine/run';
import { clockSlice, type Clock } from './clock';
import { runReducer, runsBegunReducer } from './run';
import { timerMiddleware } from './timer';

export interface RootState {
  run: Run | null;
  /** Tells one run from the next, which a seed cannot: a retry keeps its seed. */
  runsBegun: number;
  clock: Clock;
}

/** One store for each open game. Without `tickMs` it has no timer. */
export const createGameStore = (rules: Rules, run: Run | null, tickMs?: number) =>
  configureStore({
    reducer: { run: runReducer(rules), runsBegun: runsBegunReducer, clock: clockSlice.reducer },
    preloadedState: { run },
    middleware: () => new Tuple(...(tickMs ? [timerMiddleware(rules, tickMs)] : [])),
    enhancers: (defaults) => defaults({ autoBatch: false }),
    devTools: import.meta.env?.DEV,
  });

export type GameStore = ReturnType<typeof createGameStore>;
