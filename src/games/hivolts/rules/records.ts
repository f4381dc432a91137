import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import type { Mark } from '../../../engine/rules';
import type { Run } from '../../../engine/run';
import { gradeOf } from './deal';
import { starsOf } from './result';
import type { Setup, State } from './schemas';

const tally = v.object({
  wins: wholeNumber(),
  stars: wholeNumber(),
  fewestMoves: v.nullable(wholeNumber()),
});

export const recordsSchema = v.object({
  streak: wholeNumber(),
  bestStreak: wholeNumber(),
  tallies: v.object({ easy: tally, medium: tally, hard: tally, classic: tally }),
  /** Winning this board again can improve its stars, but is not another win. */
  lastWin: v.nullable(v.object({ seed: v.string(), stars: wholeNumber(0, 3) })),
});
export type Records = v.InferOutput<typeof recordsSchema>;
export type Kind = keyof Records['tallies'];

const NO_WINS = { wins: 0, stars: 0, fewestMoves: null };
export const NO_RECORDS: Records = {
  streak: 0,
  bestStreak: 0,
  tallies: { easy: NO_WINS, medium: NO_WINS, hard: NO_WINS, classic: NO_WINS },
  lastWin: null,
};

export const kindOf = ({ par }: State): Kind => (par === null ? 'classic' : gradeOf(par));

/** The streak counts puzzles. A loss ends it, and so does a win with help. */
export function recordRun(records: Records, run: Run<Setup, State>, marks: Mark[]): Records {
  const { seed, setup, state } = run;
  if (setup.board) return records;
  const kind = kindOf(state);
  const isPuzzle = kind !== 'classic';
  const earlier = records.lastWin?.seed === seed ? records.lastWin : undefined;
  if (state.position.fate || marks.length > 0) {
    return isPuzzle && !earlier ? { ...records, streak: 0 } : records;
  }

  const stars = Math.max(starsOf(state), earlier?.stars ?? 0);
  const streak = records.streak + (isPuzzle && !earlier ? 1 : 0);
  const old = records.tallies[kind];
  const tally = {
    wins: old.wins + (earlier ? 0 : 1),
    stars: old.stars + stars - (earlier?.stars ?? 0),
    fewestMoves: Math.min(old.fewestMoves ?? Infinity, state.position.moves),
  };
  return {
    streak,
    bestStreak: Math.max(streak, records.bestStreak),
    tallies: { ...records.tallies, [kind]: tally },
    lastWin: { seed, stars },
  };
}
