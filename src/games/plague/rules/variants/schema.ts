import * as v from 'valibot';
import { diagnosis } from '../../../../engine/diagnosis';
import { traitListSchema } from '../../data/scenario';
import {
  countrySchema as country,
  daySchema as day,
  perCountry,
  sharesSchema,
} from '../core/schemas';

const variant = v.object({
  day,
  country,
  /** All of its symptoms, its parent's included. */
  symptoms: traitListSchema,
  /** `suggested` until the player names its place. */
  birth: v.picklist(['founder', 'mutated', 'suggested', 'placed', 'asleep']),
  /** Until this day it shows only its parent's symptoms, and so do its descendants. */
  wakesOn: v.optional(day),
});

export const variantsSchema = v.pipe(
  v.object({
    /** Each is the child of the one before. The first is the disease as it began. */
    lineage: v.array(variant),
    /** For each of them, the day that it reached each country, or -1. */
    arrivals: v.array(perCountry((value) => Number.isInteger(value) && value >= -1)),
    /** For the last few, which are in flight: the share of a country's cases with it or a descendant. */
    shares: v.array(sharesSchema),
  }),
  v.check(
    ({ lineage, arrivals, shares }) =>
      arrivals.length === lineage.length && shares.length < Math.max(1, lineage.length),
    diagnosis('unevenLists'),
  ),
);

declare module '../core/state' {
  interface State {
    variants: v.InferOutput<typeof variantsSchema>;
  }
}

export const NO_VARIANTS: v.InferOutput<typeof variantsSchema> = {
  lineage: [],
  arrivals: [],
  shares: [],
};
