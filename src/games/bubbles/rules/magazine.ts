import { randomFrom } from '../../../engine/dice';
import { COLOURS, type Colour } from '../data/kinds';
import { coloursOn, type Grid } from './grid';

interface Magazine {
  /** Rolled once a run. Colours follow from it and the shot's number, never from timing. */
  key: number;
  fired: number;
  /** The next two shots, and after them any more that the setup dictates. */
  waiting: Colour[];
}

export const SHOTS_SHOWN = 2;

function draw(key: number, shotNumber: number, grid: Grid): Colour {
  return randomFrom(`${key} ${shotNumber}`).pick(coloursOn(grid)) ?? COLOURS[0];
}

export function topUp({ key, fired, waiting }: Magazine, grid: Grid): Magazine {
  const filled = [...waiting];
  while (filled.length < SHOTS_SHOWN) filled.push(draw(key, fired + filled.length, grid));
  return { key, fired, waiting: filled };
}

export const afterFiring = ({ key, fired, waiting }: Magazine, grid: Grid) =>
  topUp({ key, fired: fired + 1, waiting: waiting.slice(1) }, grid);

/** Changes each shown shot whose colour has left the grid. */
export const recolour = ({ key, fired, waiting }: Magazine, grid: Grid): Magazine => ({
  key,
  fired,
  waiting: waiting.map((colour, place) =>
    place >= SHOTS_SHOWN || grid.includes(colour) ? colour : draw(key, fired + place, grid),
  ),
});
