import { range } from '../../../engine/numbers';
import { ROW_HEIGHT, ROWS, WIDTH } from '../data/balance';
import { COLOURS, EMPTY, isColour, type Content } from '../data/kinds';

/** One mark for each cell above the line, in reading order. */
export type Grid = string;
export interface Point {
  x: number;
  y: number;
}

export const cellsInRow = (row: number) => WIDTH - (row % 2);
export const firstCellOf = (row: number) => row * WIDTH - Math.floor(row / 2);
export const rowCells = (row: number) => range(cellsInRow(row)).map((at) => firstCellOf(row) + at);

/** Every place that a shot can snap to: the grid, and then the losing row below the line. */
export const PLACES = range(ROWS + 1).flatMap((row) =>
  range(cellsInRow(row)).map((column) => ({
    row,
    column,
    x: column + 0.5 + (row % 2) / 2,
    y: 0.5 + row * ROW_HEIGHT,
  })),
);
export const CELLS = range(firstCellOf(ROWS));
export const EMPTY_GRID: Grid = EMPTY.repeat(CELLS.length);
export const isBelowLine = (cell: number) => cell >= CELLS.length;
export const mirrorOf = (cell: number) =>
  firstCellOf(PLACES[cell].row + 1) - 1 - PLACES[cell].column;

const gapSquared = (a: Point, b: Point) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** In reading order. The next ring out is at a squared distance of 3. */
export const NEIGHBOURS = PLACES.map((place, cell) =>
  CELLS.filter((other) => other !== cell && gapSquared(place, PLACES[other]) < 2),
);

/** The first in reading order wins a tie. */
export const nearestOf = (cells: number[], point: Point) =>
  cells.reduce((best, cell) =>
    gapSquared(PLACES[cell], point) < gapSquared(PLACES[best], point) ? cell : best,
  );

export const contentAt = (grid: Grid, cell: number) => (grid[cell] ?? EMPTY) as Content;
export const withContent = (grid: Grid, cell: number, content: Content): Grid =>
  grid.slice(0, cell) + content + grid.slice(cell + 1);
export const coloursOn = (grid: Grid) => COLOURS.filter((colour) => grid.includes(colour));
export const countColoured = (grid: Grid) => [...grid].filter(isColour).length;

/** The cells that can be reached from `starts` through cells that `belongs` accepts. */
function spread(starts: number[], belongs: (cell: number) => boolean): Set<number> {
  const reached = new Set(starts.filter(belongs));
  for (const cell of reached) {
    for (const next of NEIGHBOURS[cell]) if (belongs(next)) reached.add(next);
  }
  return reached;
}

export const clusterAt = (grid: Grid, cell: number) =>
  spread([cell], (other) => grid[other] === grid[cell]);

export function floatingCells(marks: ArrayLike<string>): number[] {
  const attached = spread(rowCells(0), (cell) => marks[cell] !== EMPTY);
  return CELLS.filter((cell) => marks[cell] !== EMPTY && !attached.has(cell));
}

export const withoutFloating = (grid: Grid) =>
  floatingCells(grid).reduce((rest, cell) => withContent(rest, cell, EMPTY), grid);
