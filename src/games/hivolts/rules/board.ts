import { range } from '../../../engine/numbers';
import { SIZE } from '../data/balance';
import { MOVES, type Key } from '../data/moves';

/** Cells are numbered in reading order. */
export const CELLS = range(SIZE * SIZE);
export const rowOf = (cell: number) => Math.floor(cell / SIZE);
export const columnOf = (cell: number) => cell % SIZE;
export const isPerimeter = (cell: number) =>
  [rowOf(cell), columnOf(cell)].some((line) => line === 0 || line === SIZE - 1);
export const stepFrom = (cell: number, key: Key) => cell + MOVES[key].dy * SIZE + MOVES[key].dx;

/** Whether each cell is a fence. */
export type Fences = boolean[];

export interface Mho {
  id: number;
  cell: number;
}

export const FATES = ['touchedFence', 'touchedMho', 'landedOnMho', 'caught'] as const;
export type Fate = (typeof FATES)[number];

export interface Position {
  player: number;
  mhos: Mho[];
  /** The mhos that the last move destroyed, each at the fence that it walked into. */
  zapped: Mho[];
  /** How the player lost. */
  fate: Fate | null;
}

export interface Board {
  fences: Fences;
  position: Position;
}

export const hasMho = (mhos: Mho[], cell: number) => mhos.some((mho) => mho.cell === cell);
export const isWon = ({ mhos, fate }: Position) => !fate && mhos.length === 0;

export const openingPosition = (player: number, mhoCells: number[]): Position => ({
  player,
  mhos: mhoCells.map((cell, id) => ({ id, cell })),
  zapped: [],
  fate: null,
});
