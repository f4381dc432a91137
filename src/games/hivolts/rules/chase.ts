import type { Random } from '../../../engine/dice';
import { SIZE } from '../data/balance';
import { KEYS, type Key } from '../data/moves';
import { CELLS, columnOf, hasMho, rowOf, stepFrom } from './board';
import type { Board, Fences, Mho, Position } from './board';

/** The cells that a mho would like to step to, best first. */
function candidates(cell: number, player: number): number[] {
  const dx = columnOf(player) - columnOf(cell);
  const dy = rowOf(player) - rowOf(cell);
  const across = Math.sign(dx);
  const down = Math.sign(dy) * SIZE;
  const cells = [cell + across + down];
  if (dx === 0 || dy === 0) return cells;
  if (Math.abs(dx) >= Math.abs(dy)) cells.push(cell + across);
  if (Math.abs(dy) >= Math.abs(dx)) cells.push(cell + down);
  return cells;
}

function moveMhos(fences: Fences, player: number, before: Mho[]): Position {
  const mhos = before.map(({ id, cell }) => ({ id, cell }));
  const isFree = (cell: number) => !fences[cell] && !hasMho(mhos, cell);
  let isCaught = false;
  for (const mho of mhos.toSorted((a, b) => a.cell - b.cell)) {
    const cells = candidates(mho.cell, player);
    mho.cell = cells.find(isFree) ?? cells.find((cell) => fences[cell]) ?? mho.cell;
    isCaught = mho.cell === player;
    if (isCaught) break;
  }
  return {
    player,
    mhos: mhos.filter(({ cell }) => !fences[cell]),
    zapped: mhos.filter(({ cell }) => fences[cell]),
    fate: isCaught ? 'caught' : null,
  };
}

/** The player steps or stays, and the mhos answer. */
export function step({ fences, position }: Board, key: Key): Position {
  const { mhos } = position;
  const player = stepFrom(position.player, key);
  if (fences[player]) return { player, mhos, zapped: [], fate: 'touchedFence' };
  if (hasMho(mhos, player)) return { player, mhos, zapped: [], fate: 'touchedMho' };
  return moveMhos(fences, player, mhos);
}

export function jump({ fences, position: { mhos } }: Board, random: Random): Position {
  const player = random.pick(CELLS.filter((cell) => !fences[cell]));
  return { player, mhos, zapped: [], fate: hasMho(mhos, player) ? 'landedOnMho' : null };
}

export const fatalMoves = (board: Board) => KEYS.filter((key) => step(board, key).fate);
