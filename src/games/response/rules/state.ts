import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { CITY_CAPACITY, DIFFICULTIES, MOST_PLAYERS, STANDARD } from '../data/balance';
import { CITIES } from '../data/cities';
import { EVENT_IDS } from '../data/events';
import { ROLE_IDS } from '../data/roles';
import { STRAINS } from '../data/strains';
import { RULE_SETS } from './input';
import type { Refusal } from './refusal';

export const LOG_LENGTH = 400;
const MOST_UNDOS = 40;
const MOST_ACTIONS = 7;
const CITY_IDS = Object.keys(CITIES);

const upTo = <T extends v.GenericSchema>(most: number, item: T) =>
  v.pipe(v.array(item), v.maxLength(most));
const city = v.picklist(CITY_IDS);
const cities = upTo(CITY_IDS.length, city);
const strain = v.picklist(STRAINS);
const count = wholeNumber(0, 1_000_000);
const byStrain = v.object({ ember: count, dusk: count, moss: count });
const seat = wholeNumber(0, MOST_PLAYERS - 1);

/** Something a player did. */
const deedSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['travel', 'fly', 'build']), seat, city }),
  v.object({ kind: v.literal('treat'), seat, city, strain, pieces: count }),
  v.object({ kind: v.picklist(['research', 'cure']), seat, strain }),
  v.object({
    kind: v.literal('event'),
    seat,
    event: v.picklist(EVENT_IDS),
    city: v.optional(city),
  }),
]);

/** One step of an infection phase. `from` is the full city that it spilled out of. */
const blowSchema = v.object({
  kind: v.picklist(['infect', 'outbreak', 'shield', 'surge']),
  city,
  strain,
  from: v.optional(city),
});

const positionSchema = v.object({
  rules: v.picklist(RULE_SETS),
  difficulty: v.picklist(DIFFICULTIES),
  turn: wholeNumber(1, 1_000_000),
  actions: wholeNumber(0, MOST_ACTIONS),
  players: v.pipe(
    upTo(MOST_PLAYERS, v.object({ city, role: v.nullable(v.picklist(ROLE_IDS)) })),
    v.minLength(1),
  ),
  /** Each city's pieces, oldest first. */
  disease: v.record(city, upTo(CITY_CAPACITY, strain)),
  research: byStrain,
  treated: count,
  // The classic rules leave the rest empty.
  samples: byStrain,
  funds: wholeNumber(0, STANDARD.mostFunds),
  labs: cities,
  outbreaks: count,
  events: upTo(EVENT_IDS.length, v.picklist(EVENT_IDS)),
  isCurfew: v.boolean(),
  /** Infection draws at random from the first wave until it is used up, then from the next. */
  waves: upTo(CITY_IDS.length, cities),
  /** Drawn since the last surge, which will make them the first wave. */
  resting: cities,
  surgeCity: v.nullable(city),
});

export const stateShape = v.object({
  ...positionSchema.entries,
  log: upTo(LOG_LENGTH, v.object({ turn: count, what: v.union([deedSchema, blowSchema]) })),
  /** The position before each of this turn's deeds. */
  undo: upTo(MOST_UNDOS, positionSchema),
});

export type Deed = v.InferOutput<typeof deedSchema>;
export type Blow = v.InferOutput<typeof blowSchema>;
export type Position = v.InferOutput<typeof positionSchema>;
export type State = v.InferOutput<typeof stateShape>;

/** A deed and the position that it leads to, or why it cannot be done. */
export type Outcome = { change: Partial<Position>; deed: Deed } | { refused: Refusal };

export const isBlow = (what: Deed | Blow): what is Blow => !('seat' in what);
