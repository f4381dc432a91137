import { createAction, type Reducer } from '@reduxjs/toolkit';
import type { Rules } from '../engine/rules';
import { playTick, type Run } from '../engine/run';

/** A new game, or one opened from a save. */
export const runBegun = createAction<Run>('run/begun');
export const commandPlayed = createAction<Run>('run/commandPlayed');
export const ticked = createAction('run/ticked');

/** Not a `createSlice`: the rules return whole states, so drafting them would only cost time. */
export const runReducer =
  (rules: Rules): Reducer<Run | null> =>
  (run = null, action) => {
    if (runBegun.match(action) || commandPlayed.match(action)) return action.payload;
    return run && ticked.match(action) ? playTick(rules, run) : run;
  };

export const runsBegunReducer: Reducer<number> = (count = 0, action) =>
  runBegun.match(action) ? count + 1 : count;
