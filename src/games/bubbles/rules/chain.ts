import { sum } from '../../../engine/numbers';
import { COLOUR_POINTS, SMALLEST_CLUSTER, SPECIAL_POINTS } from '../data/balance';
import { BOMB, EMPTY, INDESTRUCTIBLE, isColour, LIGHTNING, STAR } from '../data/kinds';
import type { Colour, Content, Kind } from '../data/kinds';
import { CELLS, clusterAt, floatingCells, NEIGHBOURS, PLACES, rowCells } from './grid';
import { withContent, type Grid } from './grid';

export interface Removal {
  cell: number;
  kind: Kind;
  /** Its step in the chain. Each special begins a new link, as do the cluster and the drop. */
  link: number;
  /** The cell of whatever set it off. A bubble that dropped has none. */
  cause: number | null;
}

export const pointsFor = (removals: Removal[]) =>
  sum(removals.map(({ kind }) => (isColour(kind) ? COLOUR_POINTS : SPECIAL_POINTS[kind])));

/** Puts a shot in a cell and plays out all that follows, in order. */
export function setOff(before: Grid, shot: number, colour: Colour) {
  const landed = withContent(before, shot, colour);
  const marks = [...landed] as Content[];
  const removals: Removal[] = [];
  let link = 0;

  function remove(cell: number, cause: number | null) {
    const kind = marks[cell];
    if (kind !== EMPTY) removals.push({ cell, kind, link, cause });
    marks[cell] = EMPTY;
  }

  function targetsOf(cell: number, cause: number): number[] {
    if (marks[cell] === LIGHTNING) return rowCells(PLACES[cell].row);
    if (marks[cell] === BOMB) return NEIGHBOURS[cell];
    return marks[cell] === STAR ? CELLS.filter((other) => marks[other] === landed[cause]) : [];
  }

  function activate(cell: number, cause: number) {
    const kind = marks[cell];
    if (kind === EMPTY || kind === INDESTRUCTIBLE) return;
    const targets = targetsOf(cell, cause);
    if (!isColour(kind)) link += 1;
    remove(cell, cause);
    for (const target of targets) activate(target, cell);
  }

  for (const special of [STAR, LIGHTNING, BOMB]) {
    for (const cell of NEIGHBOURS[shot]) if (marks[cell] === special) activate(cell, shot);
  }
  link += 1;
  const cluster = clusterAt(landed, shot);
  if (cluster.size >= SMALLEST_CLUSTER) cluster.forEach((cell) => remove(cell, shot));
  link += 1;
  if (removals.length > 0) floatingCells(marks).forEach((cell) => remove(cell, null));
  return { grid: marks.join(''), removals };
}
