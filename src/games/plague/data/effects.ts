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
  cold: 0,
  /** Extra chance of crossing a border this way. Birds carry nothing until a trait adds to them. */
  air: 0,
  sea: 0,
  land: 0,
  birds: 0,
  /** Carried on the wind, into warm countries. */
  insects: 0,
  /** The share of traffic that gets through an airport or a port, whatever is done to it. */
  airLeak: 0,
  seaLeak: 0,
  /** The share of a handicap that is removed, up to 1. */
  coldProof: 0,
  heatProof: 0,
  drugProof: 0,
  /** The share of its severity that doctors overlook. */
  stealth: 0,
  /** Extra work for a cure. */
  complexity: 0,
  /** Extra work for a laboratory in a country that has this symptom. */
  labs: 0,
  /** Extra deaths in a country that is wholly cold, or wholly poor. */
  coldDeaths: 0,
  poorDeaths: 0,
  /** Changes to how frightening it looks, how fast a variant takes over, and how fast a bunker wears. */
  fear: 0,
  takeover: 0,
  siege: 0,
  /** Changes to the odds of a play, and to how soon it is ready again. */
  cunning: 0,
  readiness: 0,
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
