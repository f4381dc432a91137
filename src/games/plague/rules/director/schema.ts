import * as v from 'valibot';
import { wholeNumber } from '../../../../engine/parse';
import { diagnosis } from '../../../../engine/diagnosis';
import { ANSWER_KINDS, DIRECTOR_IDS, INTENT_OUTCOMES, INTENT_TYPES } from '../../data/director';
import { eventIdSchema, traitIdSchema } from '../../data/scenario';
import { countrySchema as country, daySchema as day } from '../core/schemas';

const intent = v.object({
  /** Its place in the list. */
  id: wholeNumber(),
  type: v.picklist(INTENT_TYPES),
  country,
  /** The day that it was announced, and the day that it lands. */
  day,
  due: day,
  outcome: v.picklist(INTENT_OUTCOMES),
  /** The trait that stops it or, for a shelter, the weakness that its bunker will have. */
  counter: v.optional(traitIdSchema),
  /** A cull's event. */
  event: v.optional(eventIdSchema),
  /** The variant that a sample is of, or that a seal would keep out. */
  variant: v.optional(wholeNumber()),
  /** The player has one try. */
  answer: v.optional(v.object({ kind: v.picklist(ANSWER_KINDS), day, succeeded: v.boolean() })),
});

export const directorSchema = v.object({
  id: v.nullable(v.picklist(DIRECTOR_IDS)),
  intents: v.pipe(
    v.array(intent),
    v.check((all) => all.every(({ id }, index) => id === index), diagnosis('outOfOrder')),
  ),
  /** No intent is made before this day. */
  nextOn: day,
});

declare module '../core/state' {
  interface State {
    director: v.InferOutput<typeof directorSchema>;
  }
}

export const NO_DIRECTOR: v.InferOutput<typeof directorSchema> = {
  id: null,
  intents: [],
  nextOn: 0,
};
