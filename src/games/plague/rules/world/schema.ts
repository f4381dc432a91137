import * as v from 'valibot';
import { diagnosis } from '../../../../engine/diagnosis';
import { COUNTRIES } from '../../../../world/countries';
import { DIFFICULTY_IDS } from '../../data/difficulties';
import { CLASSIC } from '../../data/editions';
import { MEASURE_IDS } from '../../data/measures';
import { editionSchema, scenarioSchema } from '../../data/scenario';
import { WAYS } from '../../data/ways';
import {
  countrySchema as country,
  daySchema as day,
  perCountry,
  sharesSchema,
} from '../core/schemas';

const people = perCountry((value) => Number.isInteger(value) && value >= 0);

const arrival = v.object({
  day,
  country,
  from: country,
  way: v.picklist([...WAYS, 'origin', 'spores', 'event', 'horde']),
});

export const ENDINGS = [
  'goal',
  'cured',
  'burntOut',
  'noticed',
  'outOfTime',
  'overcome',
  'tooDeadly',
] as const;

export const worldSchema = v.pipe(
  v.object({
    edition: editionSchema,
    day,
    difficulty: v.picklist(DIFFICULTY_IDS),
    scenario: v.nullable(scenarioSchema),
    infected: people,
    dead: people,
    /** Contact with carriers that a country with no cases has built up. */
    exposure: perCountry((value) => value >= 0 && Number.isFinite(value)),
    alarm: sharesSchema,
    /** Bits, in the order of `MEASURE_IDS`. */
    measures: perCountry(
      (value) => Number.isInteger(value) && value >= 0 && value < 1 << MEASURE_IDS.length,
    ),
    /** Each country's first case, in order. The first is the origin. */
    arrivals: v.pipe(v.array(arrival), v.minLength(1), v.maxLength(COUNTRIES.length)),
    ending: v.nullable(v.picklist(ENDINGS)),
  }),
  v.check(
    ({ infected, dead }) =>
      COUNTRIES.every(({ population }, i) => infected[i] + dead[i] <= population),
    diagnosis('overfullCountry'),
  ),
);

declare module '../core/state' {
  interface State {
    world: v.InferOutput<typeof worldSchema>;
  }
}

const zeroes = new Float64Array(COUNTRIES.length);

export const NO_WORLD: v.InferOutput<typeof worldSchema> = {
  edition: CLASSIC,
  day: 0,
  difficulty: 'normal',
  scenario: null,
  infected: zeroes,
  dead: zeroes,
  exposure: zeroes,
  alarm: zeroes,
  measures: zeroes,
  arrivals: [],
  ending: null,
};
