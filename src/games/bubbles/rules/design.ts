import * as v from 'valibot';
import { DESIGN_ROWS } from '../data/balance';
import { EMPTY, KINDS, type Content } from '../data/kinds';
import { CELLS, contentAt, firstCellOf, mirrorOf, withContent, type Grid } from './grid';
import { gridSchema } from './notation';
import { nameSchema } from './schemas';

const MOST_UNDOS = 100;
export const DESIGN_CELLS = CELLS.slice(0, firstCellOf(DESIGN_ROWS));

const design = v.object({ name: nameSchema, grid: gridSchema });
export const draftSchema = v.object({
  ...design.entries,
  earlier: v.pipe(v.array(design), v.maxLength(MOST_UNDOS)),
});
export type Draft = v.InferOutput<typeof draftSchema>;

/** One step that can be undone. */
export function revise(draft: Draft, grid: Grid, name = draft.name): Draft {
  if (grid === draft.grid) return { ...draft, name };
  const earlier = [...draft.earlier, { name: draft.name, grid: draft.grid }];
  return { name, grid, earlier: earlier.slice(-MOST_UNDOS) };
}

export const undo = (draft: Draft): Draft => ({
  ...draft,
  ...draft.earlier.at(-1),
  earlier: draft.earlier.slice(0, -1),
});

export function paint(grid: Grid, cell: number, content: Content, isMirrored: boolean): Grid {
  const painted = withContent(grid, cell, content);
  return isMirrored ? withContent(painted, mirrorOf(cell), content) : painted;
}

/** A tap fills an empty cell and cycles a full one, unless the brush is the eraser. */
export function contentAfterTap(grid: Grid, cell: number, brush: Content): Content {
  const content = contentAt(grid, cell);
  if (content === EMPTY || brush === EMPTY) return brush;
  return KINDS[(KINDS.indexOf(content) + 1) % KINDS.length];
}
