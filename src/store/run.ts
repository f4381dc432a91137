import { createAction, type Action, type Reducer } from '@reduxjs/toolkit';
import type { Refusal, Rules } from '../engine/rules';
import { playCommand, playTick, type Run } from '../engine/run';

export interface Play {
  run: Run | null;
  /** Tells one run from the next, which a seed cannot: a retry keeps its seed. */
  runsBegun: number;
  /** Why the latest command was refused, if it was. */
  refusal: Refusal | null;
}

export const NO_PLAY: Play = { run: null, runsBegun: 0, refusal: null };

/** A new game, or one opened from a save. */
export const runBegun = createAction<Run>('run/begun');
export const ticked = createAction('run/ticked');

/** A command as an action, named for its game and its type: `hivolts/jump`. */
export const commandSent = ({ id }: Rules, command: unknown) => ({
  type: `${id}/${(command as Action).type}`,
  payload: command,
});

/** Not a `createSlice`: the rules return whole states, so drafting them would only cost time. */
export const playReducer =
  (rules: Rules): Reducer<Play> =>
  (play = NO_PLAY, action) => {
    if (runBegun.match(action)) {
      return { run: action.payload, runsBegun: play.runsBegun + 1, refusal: null };
    }
    if (!play.run) return play;
    if (ticked.match(action)) return { ...play, run: playTick(rules, play.run) };
    if (!action.type.startsWith(`${rules.id}/`)) return play;
    const outcome = playCommand(rules, play.run, action.payload);
    return 'run' in outcome
      ? { ...play, run: outcome.run, refusal: null }
      : { ...play, refusal: outcome.refused };
  };
