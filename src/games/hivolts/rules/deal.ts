import type { Random } from '../../../engine/dice';
import { GRADES, INNER_FENCES, LOWEST_PAR, MHOS, type Grade } from '../data/balance';
import { CELLS, isPerimeter, openingPosition, type Board } from './board';
import { parOf } from './solve';

const PERIMETER = CELLS.map(isPerimeter);
const INSIDE = CELLS.filter((cell) => !PERIMETER[cell]);

export const gradeOf = (par: number): Grade =>
  GRADES.findLast((grade) => par >= LOWEST_PAR[grade]) ?? 'easy';

export function dealAnyBoard(random: Random): Board {
  const [player, ...cells] = random.shuffle(INSIDE);
  const fences = [...PERIMETER];
  for (const cell of cells.splice(0, INNER_FENCES)) fences[cell] = true;
  return { fences, position: openingPosition(player, cells.slice(0, MHOS)) };
}

/** Deals until the solver wins a board, which takes tens of tries. */
export function dealPuzzle(random: Random, grade?: Grade): Board & { par: number } {
  for (;;) {
    const board = dealAnyBoard(random);
    const par = parOf(board);
    if (par !== null && (!grade || gradeOf(par) === grade)) return { ...board, par };
  }
}
