import { WALL } from '../../data/cells';
import type { Arena } from './arena';

/** Beyond any sight. */
const FAR = 254;

/** Each cell's Manhattan distance to the nearest of a kind, through walls, in two sweeps. */
export function straightDistances({ cells, width }: Arena, kind: number): Uint8Array {
  const distances = new Uint8Array(cells.length).fill(FAR);
  const last = cells.length - width - 1;
  // Rows wrap in memory, so each sweep starts afresh on each row.
  for (let row = width; row < last; row += width) {
    let near = FAR;
    for (let cell = row + 1; cell < row + width - 1; cell++) {
      near = cells[cell] === kind ? 0 : Math.min(FAR, near + 1, distances[cell - width] + 1);
      distances[cell] = near;
    }
  }
  for (let row = cells.length - 2 * width; row > 0; row -= width) {
    let near = FAR;
    for (let cell = row + width - 2; cell > row; cell--) {
      near = Math.min(distances[cell], near + 1, distances[cell + width] + 1);
      distances[cell] = near;
    }
  }
  return distances;
}

/** The same round walls, breadth first, as far as `reach`. */
export function walkingDistances({ cells, sides }: Arena, kind: number, reach: number): Uint8Array {
  const distances = new Uint8Array(cells.length).fill(FAR);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== kind) continue;
    distances[cell] = 0;
    queue[queued++] = cell;
  }
  for (let at = 0; at < queued && distances[queue[at]] < reach; at++) {
    for (let side = 0; side < 4; side++) {
      const next = queue[at] + sides[side];
      if (distances[next] !== FAR || cells[next] === WALL) continue;
      distances[next] = distances[queue[at]] + 1;
      queue[queued++] = next;
    }
  }
  return distances;
}
