import * as v from 'valibot';
import { atMostCharacters, wholeNumber } from '../../../engine/parse';
import { COUNTRIES, COUNTRY_IDS } from '../../../world/countries';
import { DIFFICULTY_IDS, PRIORITIES } from '../data/balance';
import { CAPABILITY_IDS } from '../data/capabilities';
import { CRISIS_IDS } from '../data/crises';
import { designSchema } from '../data/design';
import {
  between,
  diseaseSchema,
  FIRST_REVISION,
  REAL_DISEASE_IDS,
  REVISION,
} from '../data/diseases';
import { NEWEST_EDITION } from '../data/editions';
import { byOrder, STRONGEST, THRESHOLDS } from '../data/orders';

export const REGIONS = [...new Set(COUNTRIES.map(({ region }) => region))];
export const MOST_NAME_LENGTH = 40;

export const nameSchema = v.pipe(v.string(), atMostCharacters(MOST_NAME_LENGTH));

const countrySchema = v.picklist(COUNTRY_IDS, 'must be an ISO alpha-3 code, such as BRA');
export const levelSchema = wholeNumber(0, STRONGEST);

export const textbookSchema = v.pipe(
  v.strictObject({
    population: wholeNumber(1, 1e10),
    infected: v.optional(wholeNumber(), 10),
    immune: v.optional(between(0, 1), 0),
  }),
  v.check(({ population, infected }) => infected <= population, 'has more infected than people'),
);

export const setupSchema = v.pipe(
  v.strictObject({
    edition: v.optional(wholeNumber(1, NEWEST_EDITION)),
    difficulty: v.optional(v.picklist(DIFFICULTY_IDS), 'normal'),
    origin: v.optional(countrySchema),
    disease: v.optional(
      v.lazy((given) => (typeof given === 'string' ? v.picklist(REAL_DISEASE_IDS) : diseaseSchema)),
    ),
    revision: v.optional(wholeNumber(1, REVISION)),
    design: v.optional(designSchema),
    name: v.optional(nameSchema),
    sandbox: v.optional(v.boolean(), false),
    textbook: v.optional(textbookSchema),
  }),
  v.check(({ disease, design }) => !disease || !design, 'takes a disease or a design, not both'),
);
export type Setup = v.InferOutput<typeof setupSchema>;

/** A new run has the corrected figures of its disease, unless it asks for others. */
export function forNewRun<Given extends Partial<Setup>>(setup: Given): Given {
  const isRevised = typeof setup.disease === 'string' && setup.disease in FIRST_REVISION;
  return isRevised ? { ...setup, revision: setup.revision ?? REVISION } : setup;
}

/** The app offers only the newest edition, where the runner takes a setup that names none as 1. */
export const forNewGame = <Given extends Partial<Setup>>(setup: Given) => ({
  ...forNewRun(setup),
  edition: NEWEST_EDITION,
});

const placeSchema = v.picklist(
  ['world', ...REGIONS, ...COUNTRY_IDS],
  'must be world, a region or an ISO code',
);
const crisisSchema = v.picklist(CRISIS_IDS, 'must be the id of a crisis');

/** Orders that are left out stay as they are. */
export const levelsSchema = v.strictObject(byOrder(() => v.optional(levelSchema)));

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('order'), to: placeSchema, levels: levelsSchema }),
  v.object({ type: v.literal('lift'), to: placeSchema }),
  v.object({ type: v.literal('rule'), above: v.picklist(THRESHOLDS), levels: levelsSchema }),
  v.object({
    type: v.literal('send'),
    team: wholeNumber(),
    to: countrySchema,
    crisis: v.optional(crisisSchema),
  }),
  v.object({ type: v.literal('fund'), level: levelSchema }),
  v.object({ type: v.literal('rush') }),
  v.object({ type: v.literal('prioritise'), first: v.picklist(PRIORITIES) }),
  v.object({ type: v.literal('answer'), choice: wholeNumber(0, 1) }),
  v.object({ type: v.literal('settle'), crisis: crisisSchema }),
  v.object({ type: v.literal('lean'), on: countrySchema }),
  v.object({ type: v.literal('choose'), capability: v.picklist(CAPABILITY_IDS) }),
]);
export type Command = v.InferOutput<typeof commandSchema>;
export type Directive = Extract<Command, { type: 'order' | 'rule' | 'lift' }>;

/** The countries that a place's name covers. */
export const countriesOf = (place: string) =>
  COUNTRIES.flatMap(({ id, region }, country) =>
    place === 'world' || place === region || place === id ? country : [],
  );
