import type { Random } from '../../../../engine/dice';
import { range } from '../../../../engine/numbers';
import { PERSON, ZOMBIE } from '../../data/cells';
import type { Arena } from './arena';

const TILE = 96;

/** Cuts a side into tiles. The cuts fall somewhere new each turn, so that no cell is always at one. */
function spansAlong(side: number, random: Random) {
  const shift = random.below(TILE);
  return range(Math.ceil((side + shift) / TILE)).map((tile) => [
    Math.max(0, tile * TILE - shift),
    Math.min(side, (tile + 1) * TILE - shift),
  ]);
}

/**
 * Everyone's cell, in an order where either of any two is as likely to come first. Tiles are
 * shuffled, then the crowd within each: one shuffle of a large field would keep missing the cache.
 */
export function shuffledCrowd(
  { cells, width, height, random }: Arena,
  count: number,
  tiling: Random,
): Int32Array {
  const columns = spansAlong(width, tiling);
  const tiles = spansAlong(height, tiling).flatMap((rows) => columns.map((span) => [span, rows]));
  const crowd = new Int32Array(count);
  let placed = 0;
  for (const [[left, right], [top, bottom]] of tiling.shuffle(tiles)) {
    const first = placed;
    for (let y = top; y < bottom; y++) {
      for (let cell = y * width + left; cell < y * width + right; cell++) {
        if (cells[cell] !== PERSON && cells[cell] !== ZOMBIE) continue;
        const place = first + random.below(placed - first + 1);
        crowd[placed++] = crowd[place];
        crowd[place] = cell;
      }
    }
  }
  return crowd;
}
