import * as v from 'valibot';
import { wholeNumber } from '../../../../engine/parse';

import { KIND_IDS } from '../../data/diseases';
import { MOVES, OPPONENTS, SEATS, TRAITS } from '../../data/duel';
import { STRONGEST } from '../../data/orders';
import { amount, bytes, column, country, each, share } from '../schemas';

export const seatSchema = v.picklist(SEATS);

/** What both seats know. `seat` and `against` say whose copy of the duel this is, and change no rule. */
export const duelSchema = v.object({
  seat: seatSchema,
  against: v.picklist(OPPONENTS),
  isDesigned: v.boolean(),
  committed: v.pipe(v.array(seatSchema), v.maxLength(SEATS.length)),
});

const moveSchema = v.object({
  round: wholeNumber(1),
  type: v.picklist(MOVES),
  country,
  trait: v.nullable(v.picklist(TRAITS)),
  isBluff: v.boolean(),
  cost: wholeNumber(),
  outcome: v.nullable(v.picklist(['landed', 'stopped', 'nothing'])),
});
export type Move = v.InferOutput<typeof moveSchema>;

/** The disease's secrets. */
export const rivalSchema = v.object({
  kind: v.picklist(KIND_IDS),
  dna: wholeNumber(),
  moves: v.array(moveSchema),
  /** The world as the round began. The agency's moves act at once, and must not show before the month. */
  sight: v.object({
    infected: column(),
    dead: amount,
    trust: amount,
    protected: share,
    orders: v.object(each(['tracing', 'distancing', 'travel'], bytes(STRONGEST))),
    teams: v.array(country),
  }),
});
export type Rival = v.InferOutput<typeof rivalSchema>;
