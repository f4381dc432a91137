import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import type { Status } from '../../../engine/rules';
import { diagnosis } from '../../../engine/diagnosis';
import { KILL_STAIN, WALL } from '../data/cells';
import { LIGHT_FIELD } from '../data/limits';
import { census, LAYERS, type Field } from './field';
import { historySchema, samplesOf, type Sample } from './history';
import { FIELDS, hasRoom, settingsShape } from './settings';

const count = wholeNumber();
const layer = v.custom<Uint8Array>((value) => value instanceof Uint8Array, diagnosis('notBytes'));

const isWhole = (field: Field) =>
  LAYERS.every((name) => field[name].length === field.width * field.height) &&
  field.cells.every((kind) => kind <= WALL) &&
  field.ground.every((kind) => kind <= KILL_STAIN);

export const stateSchema = v.pipe(
  v.object({
    settings: v.pipe(settingsShape, v.check(hasRoom, diagnosis('crowded'))),
    field: v.pipe(
      v.object({
        width: FIELDS.width,
        height: FIELDS.height,
        cells: layer,
        wear: layer,
        ground: layer,
      }),
      v.check(isWhole, diagnosis('damagedCells')),
    ),
    turn: count,
    people: count,
    zombies: count,
    toll: v.object({ bitten: count, killed: count, starved: count, found: count }),
    /** The turns before this one. */
    history: historySchema,
  }),
  v.check(({ settings, field, people, zombies }) => {
    const counted = census(field);
    const isSameSize = settings.width === field.width && settings.height === field.height;
    return isSameSize && counted.people === people && counted.zombies === zombies;
  }, diagnosis('wrongFigures')),
);
export type State = v.InferOutput<typeof stateSchema>;

export const statusOf = ({ people, zombies }: State): Status =>
  people === 0 ? 'lost' : zombies === 0 ? 'won' : 'playing';

export const isLarge = ({ field }: State) =>
  field.cells.length > LIGHT_FIELD.width * LIGHT_FIELD.height;

export const withField = (state: State, field: Field): State => ({
  ...state,
  field,
  ...census(field),
});

export const sampleOf = ({ turn, people, zombies }: State): Sample => [turn, people, zombies];

export const seriesOf = (state: State, most?: number) => [
  ...samplesOf(state.history, most),
  sampleOf(state),
];
