import type { Random } from '../../../../engine/dice';
import { WALL } from '../../data/cells';
import { emptyField, stamp, type Field } from '../field';
import type { Settings } from '../settings';
import type { State } from '../state';
import { QuickRandom } from './quickRandom';

/** One turn's working copy of the field, inside a wall so that no step needs to check for an edge. */
export interface Arena extends Field {
  /** What to add to a cell for each of its four neighbours. */
  sides: Int32Array;
  settings: Settings;
  random: QuickRandom;
  toll: State['toll'];
}

export function openArena({ field, settings }: State, seeds: Random): Arena {
  const random = new QuickRandom(seeds);
  const walled = emptyField(field.width + 2, field.height + 2);
  walled.cells.fill(WALL);
  const sides = Int32Array.of(-1, 1, -walled.width, walled.width);
  const toll = { bitten: 0, killed: 0, starved: 0, found: 0 };
  const { width, height, cells, wear, ground } = stamp(field, walled, 1);
  return { width, height, cells, wear, ground, sides, settings, random, toll };
}

export const closeArena = (arena: Arena) =>
  stamp(arena, emptyField(arena.width - 2, arena.height - 2), -1);

export function countBeside({ cells, sides }: Arena, cell: number, kind: number): number {
  let count = 0;
  for (let side = 0; side < 4; side++) if (cells[cell + sides[side]] === kind) count++;
  return count;
}

export const NOWHERE = -1;

/** A random neighbouring cell that holds this kind, or `NOWHERE`. */
export function pickBeside(arena: Arena, cell: number, kind: number): number {
  const { cells, sides, random } = arena;
  const count = countBeside(arena, cell, kind);
  let skip = count > 1 ? random.below(count) : 0;
  for (let side = 0; side < 4; side++) {
    if (cells[cell + sides[side]] === kind && skip-- === 0) return cell + sides[side];
  }
  return NOWHERE;
}
