import { expect } from 'vitest';
import game from '../../../src/games/outbreak/headless';
import { sim } from '../../support';

const ESCAPE = [0, 0, 100];
/** Nobody is bitten, killed or found. */
export const PEACE = { equal: ESCAPE, morePeople: ESCAPE, moreZombies: ESCAPE, findRate: 0 };

export const after = (ticks, setup, seed = 1) => sim(game, { seed, setup, ticks });
export const many = (count, ticks, setup) =>
  Array.from({ length: count }, (_, seed) => after(ticks, setup, seed));

export const spotsOf = (board, letter) =>
  board.flatMap((row, y) => [...row].flatMap((one, x) => (one === letter ? [[x, y]] : [])));

/** Within four standard errors. */
export function expectShare(results, happened, chance) {
  const error = Math.sqrt((chance * (1 - chance)) / results.length);
  expect(Math.abs(results.filter(happened).length / results.length - chance)).toBeLessThanOrEqual(
    4 * error,
  );
}
