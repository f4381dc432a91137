import * as v from 'valibot';
import { range } from '../../../engine/numbers';
import { diagnosis } from '../../../engine/diagnosis';
import { DESIGN_ROWS, ROWS } from '../data/balance';
import { EMPTY, KINDS } from '../data/kinds';
import { CELLS, cellsInRow, firstCellOf, type Grid } from './grid';

const MARKS = new Set<string>([...KINDS, EMPTY]);

function faultIn(rows: string[], mostRows: number): string | undefined {
  if (rows.length > mostRows)
    return diagnosis('tooManyRows', { rows: rows.length, most: mostRows });
  for (const [index, text] of rows.entries()) {
    const marks = [...text];
    const stranger = marks.find((mark) => !MARKS.has(mark));
    if (stranger) return diagnosis('unknownMarkInRow', { row: index + 1, mark: stranger });
    if (marks.length !== cellsInRow(index)) {
      return diagnosis('wrongRowLength', {
        row: index + 1,
        cells: marks.length,
        right: cellsInRow(index),
      });
    }
  }
}

export const boardSchema = (mostRows: number) =>
  v.pipe(
    v.array(v.string()),
    v.check(
      (rows) => !faultIn(rows, mostRows),
      ({ input }) => faultIn(input, mostRows) ?? '',
    ),
  );

export const levelSchema = v.object({ board: boardSchema(DESIGN_ROWS) });

export const gridSchema = v.pipe(
  v.string(),
  v.length(CELLS.length),
  v.check((grid) => [...grid].every((mark) => MARKS.has(mark)), diagnosis('unknownMark')),
);

/** Missing rows are empty. */
export const readBoard = (rows: string[]): Grid => rows.join('').padEnd(CELLS.length, EMPTY);

export const writeBoard = (grid: Grid, rows = ROWS) =>
  range(rows).map((row) => grid.slice(firstCellOf(row), firstCellOf(row + 1)));
