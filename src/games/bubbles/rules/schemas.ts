import * as v from 'valibot';
import { numberBetween, wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { LIMIT_LEVELS, LONGEST_NAME, MOST_IN_FLIGHT, ROWS, SOLVER } from '../data/balance';
import { TICKS_PER_SECOND, WIDEST_ANGLE } from '../data/balance';
import { COLOURS, KINDS } from '../data/kinds';
import { CELLS, floatingCells, PLACES } from './grid';
import { findLevel } from './levels';
import { SHOTS_SHOWN } from './magazine';
import { boardSchema, gridSchema } from './notation';

const MOST_DICTATED_SHOTS = 1000;
const LONGEST_FLIGHT = 200;
/** One character as a player counts it can be any number of code units. */
const MOST_NAME_CODE_UNITS = 400;
export const LONGEST_AIM_TICKS = 3600 * TICKS_PER_SECOND;

const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const angle = numberBetween(-WIDEST_ANGLE, WIDEST_ANGLE);
const colour = v.picklist(COLOURS);
const place = wholeNumber(0, PLACES.length - 1);

export const limitsSchema = v.object({
  shotLimit: v.optional(v.picklist(LIMIT_LEVELS), 'off'),
  timeLimit: v.optional(v.picklist(LIMIT_LEVELS), 'off'),
});

export const nameSchema = v.pipe(
  v.string(),
  v.maxLength(MOST_NAME_CODE_UNITS),
  v.maxGraphemes(LONGEST_NAME),
);

export const setupSchema = v.strictObject({
  ...limitsSchema.entries,
  level: v.optional(
    v.pipe(
      v.string(),
      v.check((id) => Boolean(findLevel(id)), diagnosis('noSuchLevel')),
    ),
  ),
  board: v.optional(boardSchema(ROWS)),
  name: v.optional(nameSchema),
  shots: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[1-7]*$/, diagnosis('notColours')),
      v.maxLength(MOST_DICTATED_SHOTS),
    ),
  ),
  /** A trial of the designer's draft, which leads back there. */
  isDraft: v.optional(v.boolean()),
  /** The solver's shots, for the screen to play while the player watches. */
  solution: v.optional(listOf(angle, SOLVER.mostShots)),
});

export const commandSchema = v.object({
  type: v.literal('fire'),
  angle: v.pipe(v.number(), v.finite()),
  /** With no time limit the clock rests between shots. This keeps the time played true. */
  aimTicks: v.optional(wholeNumber(0, LONGEST_AIM_TICKS)),
});

const removal = v.object({
  cell: place,
  kind: v.picklist(KINDS),
  link: wholeNumber(0, PLACES.length),
  cause: v.nullable(place),
});

export const stateSchema = v.object({
  ...limitsSchema.entries,
  grid: v.pipe(
    gridSchema,
    v.check((grid) => floatingCells(grid).length === 0, diagnosis('floating')),
  ),
  magazine: v.object({
    key: wholeNumber(),
    fired: wholeNumber(),
    waiting: v.pipe(listOf(colour, MOST_DICTATED_SHOTS), v.minLength(SHOTS_SHOWN)),
  }),
  /** Of the last shot. */
  angle,
  flying: listOf(
    v.object({ angle, colour, flown: numberBetween(0, LONGEST_FLIGHT) }),
    MOST_IN_FLIGHT,
  ),
  /** Those of the latest tick on which anything landed. */
  landings: listOf(
    v.object({ cell: place, colour, removals: listOf(removal, CELLS.length) }),
    MOST_IN_FLIGHT,
  ),
  points: wholeNumber(),
  ticksPlayed: wholeNumber(),
  lostTo: v.nullable(v.picklist(['line', 'shots', 'time'])),
  isWatched: v.boolean(),
});

export type Limits = v.InferOutput<typeof limitsSchema>;
export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
export type State = v.InferOutput<typeof stateSchema>;
export type Shot = State['flying'][number];
export type Landing = State['landings'][number];
