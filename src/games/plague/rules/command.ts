import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { PLAY_IDS } from '../data/mechanics';
import { SCENARIO_LIMITS, countryIdSchema } from '../data/scenario';

const id = v.pipe(v.string(), v.maxLength(SCENARIO_LIMITS.name));
/** With none, it goes where the app suggests first. */
const country = v.optional(countryIdSchema);

export const commandSchema = v.variant('type', [
  v.object({ type: v.picklist(['evolve', 'devolve']), trait: id, country }),
  v.object({ type: v.literal('release'), country: countryIdSchema }),
  v.object({ type: v.picklist(PLAY_IDS), country, option: v.optional(wholeNumber()) }),
  v.object({ type: v.literal('adapt'), adaptation: id }),
  v.object({ type: v.literal('pop'), bubble: wholeNumber() }),
  v.object({ type: v.literal('cheat') }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
