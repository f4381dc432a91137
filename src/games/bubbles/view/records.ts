import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { hashOf } from '../../../engine/hash';
import { messageOf, wholeNumber } from '../../../engine/parse';
import type { Run } from '../../../engine/run';
import { updateSingleton, type Singleton } from '../../../saves/items';
import { useSingleton } from '../../../saves/useStored';
import { toast } from '../../../ui/toast';
import { levelOf, type Level } from '../rules/levels';
import { readBoard } from '../rules/notation';
import type { Setup, State } from '../rules/schemas';
import { scoreOf, starsFor } from '../rules/score';
import { checkLevel } from './checkLevel';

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

const recordPar = (board: string[], par: number | null) =>
  updateSingleton(recordsFormat, (old) => ({ ...old, pars: { ...old.pars, [keyOf(board)]: par } }));

/** The first time a level without a par is played, the solver sets one in the background. */
export function useStanding(level: Level): Standing {
  const records = useSingleton(recordsFormat);
  const standing = useMemo(
    () => standingOf(records ?? recordsFormat.initial, level),
    [records, level],
  );
  const needsPar = records !== undefined && standing.par === undefined;
  useEffect(() => {
    if (!needsPar) return;
    const { result, cancel } = checkLevel(level.board);
    result
      .then((angles) => recordPar(level.board, angles?.length ?? null))
      .catch((error) => toast(messageOf(error), 'problem'));
    return cancel;
  }, [needsPar, level]);
  return standing;
}
