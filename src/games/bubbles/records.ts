import * as v from 'valibot';
import { hashOf } from '../../engine/hash';
import { mergeTables } from '../../engine/merging';
import { wholeNumber } from '../../engine/parse';
import type { Run } from '../../engine/run';
import { updateSingleton, type Singleton } from '../../saves/items';
import { levelOf, type Level } from './rules/levels';
import { readBoard } from './rules/notation';
import type { Setup, State } from './rules/schemas';
import { scoreOf, starsFor } from './rules/score';

const schema = v.object({
  /** Of each board: its best score and, perhaps from another run, its fewest shots. */
  bests: v.record(v.string(), v.object({ score: wholeNumber(), shots: wholeNumber() })),
  /** Of boards that are not built in. Null where the solver found no win. */
  pars: v.record(v.string(), v.nullable(wholeNumber())),
});
export type Records = v.InferOutput<typeof schema>;

export const recordsFormat: Singleton<Records> = {
  game: 'bubbles',
  kind: 'records',
  schema,
  merge: (mine, theirs) => ({
    bests: mergeTables(mine.bests, theirs.bests, (a, b) => ({
      score: Math.max(a.score, b.score),
      shots: Math.min(a.shots, b.shots),
    })),
    pars: { ...theirs.pars, ...mine.pars },
  }),
  initial: { bests: {}, pars: {} },
};

/** Records follow the board: renaming a level keeps them, and editing it starts afresh. */
const keyOf = (board: string[]) => hashOf(readBoard(board));

export function standingOf({ bests, pars }: Records, level: Level) {
  const key = keyOf(level.board);
  const best = key in bests ? bests[key] : undefined;
  const par = level.par ?? (key in pars ? pars[key] : undefined);
  const stars = best && (par === undefined ? 1 : starsFor(best.shots, par));
  return { best, par, stars: stars ?? 0 };
}
export type Standing = ReturnType<typeof standingOf>;

export function recordWin({ setup, state }: Run<Setup, State>) {
  const key = keyOf(levelOf(setup).board);
  return updateSingleton(recordsFormat, ({ bests, pars }) => {
    const score = Math.max(scoreOf(state), bests[key]?.score ?? 0);
    const shots = Math.min(state.magazine.fired, bests[key]?.shots ?? Infinity);
    return { pars, bests: { ...bests, [key]: { score, shots } } };
  });
}

export const recordPar = (board: string[], par: number | null) =>
  updateSingleton(recordsFormat, (old) => ({ ...old, pars: { ...old.pars, [keyOf(board)]: par } }));
