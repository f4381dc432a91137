import { randomFrom, type Random } from '../../../engine/dice';
import { BOMB, COLOURS, EMPTY, INDESTRUCTIBLE, isColour, LIGHTNING, STAR } from '../data/kinds';
import type { Content } from '../data/kinds';
import { CELLS, EMPTY_GRID, mirrorOf, NEIGHBOURS, PLACES, withoutFloating } from './grid';
import { writeBoard } from './notation';

const ODDITIES: Content[] = [EMPTY, EMPTY, EMPTY, BOMB, BOMB, LIGHTNING, STAR, INDESTRUCTIBLE];
const ODDITY_CHANCE = 0.2;
const COPY_NEIGHBOUR_CHANCE = 0.55;
/** These rows are all colour, so that no level is trivial and steel can always be cut loose. */
const PLAIN_ROWS = 2;
/** The endless level that a daily board is as hard as. */
const DAILY_DEPTH = 6;

/** The nth endless level: mirrored patches of colour, deeper and more varied as n grows. */
export function generateBoard(number: number, random = randomFrom(`endless ${number}`)): string[] {
  const rows = Math.min(9, 5 + Math.floor(number / 3)) + random.below(2);
  const palette = random.shuffle(COLOURS).slice(0, 4 + Math.floor(number / 5));
  const marks = [...EMPTY_GRID] as Content[];

  function choose(cell: number): Content {
    if (PLACES[cell].row >= PLAIN_ROWS && random.chance(ODDITY_CHANCE))
      return random.pick(ODDITIES);
    const beside = NEIGHBOURS[cell].map((other) => marks[other]).filter(isColour);
    const copies = beside.length > 0 && random.chance(COPY_NEIGHBOUR_CHANCE);
    return random.pick(copies ? beside : palette);
  }

  for (const cell of CELLS.filter((cell) => PLACES[cell].row < rows)) {
    marks[cell] = mirrorOf(cell) < cell ? marks[mirrorOf(cell)] : choose(cell);
  }
  return writeBoard(withoutFloating(marks.join('')), rows);
}

export const dailyBoard = (random: Random) => generateBoard(DAILY_DEPTH, random);
