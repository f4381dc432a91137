import * as v from 'valibot';
import { handedDiseaseSchema } from '../../../engine/handedDisease';
import { atMostCharacters, wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { COUNTRIES, COUNTRY_IDS } from '../../../world/countries';
import { DIFFICULTY_IDS, PRIORITIES } from '../data/balance';
import { CAPABILITY_IDS } from '../data/capabilities';
import { CRISIS_IDS } from '../data/crises';
import { designSchema } from '../data/design';
import {
  between,
  diseaseSchema,
  FIRST_REVISION,
  KIND_IDS,
  REAL_DISEASE_IDS,
  REVISION,
} from '../data/diseases';
import { OPPONENTS, TRAITS } from '../data/duel';
import { NEWEST_EDITION } from '../data/editions';
import { byOrder, STRONGEST, THRESHOLDS } from '../data/orders';
import { seatSchema } from './duel/schema';

export const REGIONS = [...new Set(COUNTRIES.map(({ region }) => region))];
export const MOST_NAME_LENGTH = 40;

export const nameSchema = v.pipe(v.string(), atMostCharacters(MOST_NAME_LENGTH));

const countrySchema = v.picklist(COUNTRY_IDS, diagnosis('notCountry'));
export const levelSchema = wholeNumber(0, STRONGEST);

export const plagueSchema = v.strictObject({
  ...handedDiseaseSchema.entries,
  origin: countrySchema,
});

export const textbookSchema = v.pipe(
  v.strictObject({
    population: wholeNumber(1, 1e10),
    infected: v.optional(wholeNumber(), 10),
    immune: v.optional(between(0, 1), 0),
  }),
  v.check(({ population, infected }) => infected <= population, diagnosis('overInfected')),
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
    plague: v.optional(plagueSchema),
    duel: v.optional(v.boolean()),
    seat: v.optional(seatSchema),
    against: v.optional(v.picklist(OPPONENTS)),
  }),
  v.check(({ disease, design }) => !disease || !design, diagnosis('diseaseAndDesign')),
  v.check(
    ({ edition = 1, duel, plague }) => edition > 1 || !(duel || plague),
    diagnosis('duelNeedsEdition2'),
  ),
  v.check(
    ({ plague, disease, design }) => !plague || !(disease || design),
    diagnosis('plagueAndDisease'),
  ),
  v.check(
    ({ duel, difficulty, origin, disease, design, plague, sandbox, textbook }) =>
      !duel ||
      (difficulty === 'normal' && !(origin || disease || design || plague || sandbox || textbook)),
    diagnosis('duelWithDisease'),
  ),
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

const placeSchema = v.picklist(['world', ...REGIONS, ...COUNTRY_IDS], diagnosis('notPlace'));
const crisisSchema = v.picklist(CRISIS_IDS, diagnosis('notCrisis'));

/** Orders that are left out stay as they are. */
export const levelsSchema = v.strictObject(byOrder(() => v.optional(levelSchema)));

/** In a duel, every command has a `seat`. */
const command = <const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ type: v.literal(type), seat: v.optional(seatSchema), ...fields });

const AIMED = { country: countrySchema, bluff: v.optional(v.boolean()) };

const DUEL_COMMANDS = [
  command('design', { origin: v.optional(countrySchema), kind: v.optional(v.picklist(KIND_IDS)) }),
  command('mutate', { ...AIMED, trait: v.picklist(TRAITS) }),
  command('carrier', AIMED),
  command('gathering', AIMED),
  command('rumour', AIMED),
  v.object({ type: v.literal('commit'), seat: seatSchema }),
] as const;
export type DuelCommand = v.InferOutput<(typeof DUEL_COMMANDS)[number]>;

export const commandSchema = v.variant('type', [
  command('order', { to: placeSchema, levels: levelsSchema }),
  command('lift', { to: placeSchema }),
  command('rule', { above: v.picklist(THRESHOLDS), levels: levelsSchema }),
  command('send', { team: wholeNumber(), to: countrySchema, crisis: v.optional(crisisSchema) }),
  command('fund', { level: levelSchema }),
  command('rush', {}),
  command('prioritise', { first: v.picklist(PRIORITIES) }),
  command('answer', { choice: wholeNumber(0, 1) }),
  command('settle', { crisis: crisisSchema }),
  command('lean', { on: countrySchema }),
  command('choose', { capability: v.picklist(CAPABILITY_IDS) }),
  ...DUEL_COMMANDS,
]);
export type Command = v.InferOutput<typeof commandSchema>;
export type Directive = Extract<Command, { type: 'order' | 'rule' | 'lift' }>;

/** The countries that a place's name covers. */
export const countriesOf = (place: string) =>
  COUNTRIES.flatMap(({ id, region }, country) =>
    place === 'world' || place === region || place === id ? country : [],
  );
