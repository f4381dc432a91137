/** What a pathogen, trait or combination adds to the disease. Every effect is a plain sum. */
export const NO_EFFECTS = {
  /** Points out of 200. */
  infectivity: 0,
  severity: 0,
  lethality: 0,
  /** Extra growth in a country that is wholly of this kind: 0.3 is 30% more. */
  urban: 0,
  rural: 0,
  hot: 0,
  humid: 0,
  arid: 0,
  poor: 0,
  /** Extra chance of crossing a border this way. Birds carry nothing until a trait adds to them. */
  air: 0,
  sea: 0,
  land: 0,
  birds: 0,
  /** The share of a handicap that is removed, up to 1. */
  coldProof: 0,
  heatProof: 0,
  drugProof: 0,
  /** The share of its severity that doctors overlook. */
  stealth: 0,
  /** Extra work for a cure. */
  complexity: 0,
  /** Changes to the rate of growth, death, free mutation and DNA income. */
  growth: 0,
  deaths: 0,
  mutation: 0,
  income: 0,
  /** Points of lethality gained in a hundred days. */
  drift: 0,
};

export type Effect = keyof typeof NO_EFFECTS;
export type Effects = Partial<Record<Effect, number>>;

export const STAT_LIMIT = 200;
