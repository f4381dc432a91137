import { MOST_POSITIONS_SEARCHED } from '../data/balance';
import { KEYS, type Key } from '../data/moves';
import { isWon, type Board, type Position } from './board';
import { step } from './chase';

/** Mhos are all alike, so positions that differ only in which is where count as one. */
const fingerprint = ({ player, mhos }: Position) =>
  String.fromCharCode(player, ...mhos.map(({ cell }) => cell).sort((a, b) => a - b));

/** A shortest win with no jump, by breadth-first search. */
export function solve({ fences, position }: Board): Key[] | 'noWin' | 'tooDeep' {
  if (isWon(position)) return [];
  const seen = new Set([fingerprint(position)]);
  const queue = [{ position, moves: [] as Key[] }];
  for (const { position, moves } of queue) {
    if (seen.size > MOST_POSITIONS_SEARCHED) return 'tooDeep';
    for (const key of KEYS) {
      const next = step({ fences, position }, key);
      if (next.fate) continue;
      if (isWon(next)) return [...moves, key];
      const print = fingerprint(next);
      if (seen.has(print)) continue;
      seen.add(print);
      queue.push({ position: next, moves: [...moves, key] });
    }
  }
  return 'noWin';
}

export function parOf(board: Board): number | null {
  const win = solve(board);
  return Array.isArray(win) ? win.length : null;
}
