import * as v from 'valibot';
import { diagnosis } from '../../../engine/diagnosis';

export const between = (low: number, high: number) => {
  const message = diagnosis('outOfRange', { low, high });
  return v.pipe(v.number(), v.minValue(low, message), v.maxValue(high, message));
};

export const diseaseSchema = v.strictObject({
  r0: between(0, 30),
  /** The step is a day, so no period can be shorter. */
  latentDays: between(1, 60),
  infectiousDays: between(1, 60),
  fatality: between(0, 1),
  /** The share of spread that comes before symptoms, or without them. */
  stealth: v.optional(between(0, 1), 0.4),
  /** The share of cases with symptoms that would bring them to a test. */
  visible: v.optional(between(0.05, 1), 0.6),
  /** The k of superspreading: the lower, the fewer cases cause most of the spread. */
  dispersion: v.optional(between(0.05, 100), 1),
  /** How far R rises at midwinter. */
  seasonality: v.optional(between(0, 0.5), 0.1),
  /** Immunity lost in a year, as a rate. */
  waning: v.optional(between(0, 12), 0),
  mutability: v.optional(between(0, 10), 0),
  /** The share of people who are immune at the start. */
  immune: v.optional(between(0, 1), 0),
});
export type Disease = v.InferOutput<typeof diseaseSchema>;

type Ranges = Record<Exclude<keyof Disease, 'immune'>, [low: number, high: number]>;

/** What a seed deals from. Each kind wants a different answer. */
export const KINDS = {
  traceable: {
    r0: [2.8, 3.8],
    latentDays: [4, 6],
    infectiousDays: [4, 7],
    fatality: [0.03, 0.08],
    stealth: [0.05, 0.2],
    visible: [0.75, 0.95],
    dispersion: [0.12, 0.3],
    seasonality: [0, 0.12],
    waning: [0, 0.2],
    mutability: [0.3, 1],
  },
  silent: {
    r0: [2.4, 3.2],
    latentDays: [3, 4.5],
    infectiousDays: [3, 5],
    fatality: [0.005, 0.011],
    stealth: [0.55, 0.8],
    visible: [0.35, 0.6],
    dispersion: [0.2, 0.6],
    seasonality: [0.08, 0.2],
    waning: [0.3, 0.9],
    mutability: [0.8, 1.6],
  },
  mild: {
    r0: [1.8, 2.4],
    latentDays: [1.5, 2.5],
    infectiousDays: [2.5, 3.5],
    fatality: [0.0014, 0.0026],
    stealth: [0.45, 0.7],
    visible: [0.2, 0.4],
    dispersion: [0.6, 1.2],
    seasonality: [0.15, 0.28],
    waning: [0.5, 1],
    mutability: [0.2, 0.5],
  },
  fierce: {
    r0: [2.2, 2.9],
    latentDays: [2, 3.5],
    infectiousDays: [3, 4.5],
    fatality: [0.013, 0.028],
    stealth: [0.3, 0.5],
    visible: [0.55, 0.75],
    dispersion: [0.4, 1],
    seasonality: [0.1, 0.25],
    waning: [0.1, 0.5],
    mutability: [0.6, 1.4],
  },
} satisfies Record<string, Ranges>;
export type Kind = keyof typeof KINDS;
export const KIND_IDS = Object.keys(KINDS) as Kind[];

/**
 * R0, the periods, fatality and SARS's dispersion follow the studies in `words/diseases.ts`. Where a
 * serial interval is published, the two periods add up to it. The rest are this game's assumptions.
 */
// prettier-ignore
export const REAL_DISEASES = {
  'influenza-1918': { r0: 1.8, latentDays: 1.1, infectiousDays: 2.5, fatality: 0.0325, stealth: 0.4, visible: 0.65, seasonality: 0.2, waning: 0.3, mutability: 0.5 },
  'sars-2003': { r0: 2.7, latentDays: 4.5, infectiousDays: 3.9, fatality: 0.172, stealth: 0.05, visible: 0.95, dispersion: 0.16 },
  'h1n1-2009': { r0: 1.46, latentDays: 1.1, infectiousDays: 1.4, fatality: 0.00003, stealth: 0.4, visible: 0.3, seasonality: 0.2, waning: 0.3, mutability: 0.1 },
  'ebola-2014': { r0: 1.83, latentDays: 11.4, infectiousDays: 3.9, fatality: 0.708, stealth: 0, visible: 0.95, dispersion: 0.3, seasonality: 0 },
  measles: { r0: 15, latentDays: 8, infectiousDays: 3.5, fatality: 0.0132, stealth: 0.5, visible: 0.95, immune: 0.85 },
  smallpox: { r0: 4.75, latentDays: 14, infectiousDays: 3.7, fatality: 0.3, stealth: 0.02, visible: 1, dispersion: 0.5 },
  'covid-19': { r0: 2.87, latentDays: 3, infectiousDays: 2.2, fatality: 0.0068, stealth: 0.55, visible: 0.5, dispersion: 0.4, seasonality: 0.12, waning: 0.6, mutability: 1 },
} satisfies Record<string, v.InferInput<typeof diseaseSchema>>;
export type RealDisease = keyof typeof REAL_DISEASES;
export const REAL_DISEASE_IDS = Object.keys(REAL_DISEASES) as RealDisease[];

/** The figures above are this revision. A setup that names none has the first. */
export const REVISION = 2;

/** Where the first revision differed. Stored runs and links still play by it. */
export const FIRST_REVISION: Partial<Record<RealDisease, Partial<Disease>>> = {
  smallpox: { infectiousDays: 14 },
};

export const realDisease = (id: RealDisease, revision = REVISION) =>
  v.parse(diseaseSchema, { ...REAL_DISEASES[id], ...(revision === 1 && FIRST_REVISION[id]) });
