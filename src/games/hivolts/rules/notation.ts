import { range } from '../../../engine/numbers';
import { SIZE } from '../data/balance';
import { CELLS, hasMho, isPerimeter, openingPosition, type Board } from './board';

export type Mark = '@' | 'M' | '#' | '.';

/** Why these rows are not a board, if they are not. */
export function faultIn(rows: string[]): string | undefined {
  if (rows.length < SIZE) return `row ${rows.length + 1} is missing: a board has ${SIZE} rows`;
  if (rows.length > SIZE) return `row ${SIZE + 1} is one too many: a board has ${SIZE} rows`;
  let hasPlayer = false;
  for (const [index, text] of rows.entries()) {
    const marks = [...text];
    const row = `row ${index + 1}`;
    if (marks.length !== SIZE) return `${row} has ${marks.length} cells, not ${SIZE}`;
    for (const [column, mark] of marks.entries()) {
      const where = `in column ${column + 1}`;
      if (!'@M#.'.includes(mark)) return `${row} has an unknown mark "${mark}" ${where}`;
      if (mark !== '#' && isPerimeter(index * SIZE + column)) {
        return `${row} has a gap in the outer fence ${where}`;
      }
      if (mark === '@' && hasPlayer) return `${row} has a second player ${where}`;
      hasPlayer ||= mark === '@';
    }
  }
  return hasPlayer ? undefined : `no player: one of rows 2 to ${SIZE - 1} needs an "@"`;
}

export function readBoard(rows: string[]): Board {
  const marks = rows.join('');
  const mhoCells = CELLS.filter((cell) => marks[cell] === 'M');
  return {
    fences: CELLS.map((cell) => marks[cell] === '#'),
    position: openingPosition(marks.indexOf('@'), mhoCells),
  };
}

export function markAt({ fences, position }: Board, cell: number): Mark {
  if (fences[cell]) return '#';
  if (hasMho(position.mhos, cell)) return 'M';
  return cell === position.player ? '@' : '.';
}

export const writeBoard = (board: Board) =>
  range(SIZE).map((row) =>
    range(SIZE)
      .map((column) => markAt(board, row * SIZE + column))
      .join(''),
  );

/** A board as people type or paste it: in either case, spaced out, or with "..." made one mark. */
export const rowsTyped = (text: string) =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\r\n]/)
    .map((row) => row.replace(/\s/g, ''))
    .filter(Boolean);
