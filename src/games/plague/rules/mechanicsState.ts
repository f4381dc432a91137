import * as v from 'valibot';
import { numberBetween, wholeNumber } from '../../../engine/parse';
import { COUNTRIES } from '../../../world/countries';
import { everyId } from '../data/editions';
import { PLAY_IDS } from '../data/mechanics';
import { oneOf, traitListSchema } from '../data/scenario';
import {
  countrySchema as country,
  daySchema as day,
  perCountry,
  sharesSchema,
} from './figureSchemas';
import { hiveSchema, NO_HIVE } from './worm/state';
import { NO_UNDEAD, undeadSchema } from './zombie/state';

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

const variants = v.pipe(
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
    'its lists do not fit each other',
  ),
);

const adaptationIds = v.array(oneOf(everyId('adaptations'), 'adaptation'));

export const geneListSchema = v.array(oneOf(everyId('genes'), 'gene'));

/** The slices of the mechanics. Each is empty in an edition that lacks it. */
export const MECHANICS_SHAPE = {
  twists: v.array(oneOf(everyId('twists'), 'twist')),
  /** How near each country is to noticing the disease. At 1 it has. */
  watch: sharesSchema,
  variants,
  labs: v.object({
    sites: v.array(country),
    /** Null until the last stand. A bunker with no strength left has fallen. */
    bunkers: v.nullable(v.array(v.object({ country, strength: numberBetween(0, 1) }))),
  }),
  plays: v.object({
    /** Seeds their rolls with the day, so that no other command can change one. */
    luck: wholeNumber(),
    readyOn: v.record(v.picklist(PLAY_IDS), day),
    made: v.record(v.picklist(PLAY_IDS), wholeNumber()),
  }),
  adaptations: v.object({ taken: adaptationIds, offer: adaptationIds }),
  genes: geneListSchema,
  undead: undeadSchema,
  hive: hiveSchema,
};

export type Variant = v.InferOutput<typeof variant>;

export const NO_MECHANICS: v.InferOutput<v.ObjectSchema<typeof MECHANICS_SHAPE, undefined>> = {
  twists: [],
  watch: new Float64Array(COUNTRIES.length),
  variants: { lineage: [], arrivals: [], shares: [] },
  labs: { sites: [], bunkers: null },
  plays: { luck: 0, readyOn: {}, made: {} },
  adaptations: { taken: [], offer: [] },
  genes: [],
  undead: NO_UNDEAD,
  hive: NO_HIVE,
};
