import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { LONGEST_SIDE, WIDEST_BRUSH } from '../data/limits';
import { PRESET_IDS, PRESETS } from '../data/presets';
import { hasRoom, settingsShape, TOO_LARGE } from './settings';

const boardSchema = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.maxLength(LONGEST_SIDE, TOO_LARGE),
      v.regex(/^[.PZ#]+$/, diagnosis('notCells')),
    ),
  ),
  v.minLength(1, diagnosis('noRow')),
  v.maxLength(LONGEST_SIDE, TOO_LARGE),
  v.check((rows) => rows.every((row) => row.length === rows[0].length), diagnosis('unevenRows')),
);

const someSettings = v.strictObject(v.partial(settingsShape).entries);

/** Missing settings come from the preset, and a board brings its own size. */
export const setupSchema = v.pipe(
  v.strictObject({
    ...someSettings.entries,
    preset: v.optional(v.picklist(PRESET_IDS), 'classic'),
    board: v.optional(boardSchema),
    /** Under a board: a digit for each cell, row by row. Without it, all is street. */
    ground: v.optional(v.pipe(v.string(), v.regex(/^[0-2]*$/, diagnosis('notGround')))),
  }),
  v.transform((given) => ({
    ...PRESETS[given.preset].settings,
    ...given,
    ...(given.board && { width: given.board[0].length, height: given.board.length }),
  })),
  v.check((setup) => hasRoom(setup), diagnosis('crowded')),
  v.check(
    ({ ground, board }) => ground === undefined || ground.length === board?.join('').length,
    diagnosis('unevenGround'),
  ),
);
export type Setup = v.InferOutput<typeof setupSchema>;

const coordinate = wholeNumber(0, LONGEST_SIDE - 1);
const spot = v.strictTuple([coordinate, coordinate]);
export type Spot = v.InferOutput<typeof spot>;

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('set'), settings: someSettings }),
  v.object({
    type: v.literal('paint'),
    brush: v.picklist(['person', 'zombie', 'wall', 'erase']),
    size: v.optional(wholeNumber(1, WIDEST_BRUSH), 1),
    from: spot,
    to: v.optional(spot),
  }),
  v.object({ type: v.literal('clear') }),
]);
export type Command = v.InferOutput<typeof commandSchema>;
