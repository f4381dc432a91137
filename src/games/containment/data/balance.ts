import type { Scale } from './orders';

/** At normal speed. */
export const DAY_MS = 2500;

/** For any win, before the difficulty's factor. */
export const WIN_POINTS = 2000;

/** Charts stop here, and a game's toll is counted up to here. */
export const LAST_DAY = 1095;

export const DIFFICULTY_IDS = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

export const SPREAD = {
  /** How R changes from the world's average place to one wholly urban, or with the best care. */
  crowding: 0.35,
  care: 0.2,
  averageUrban: 0.54,
  averageHealth: 0.53,
  /** Seasons have their full effect from this latitude on. */
  temperate: 45,
  daysToMidsummer: 136,
  /** Fear stops at most this share of spread, and half of it at so many deaths a million a day. */
  mostFear: 0.35,
  fearfulDeaths: 4,
};

/** Travellers a day. The air network carries about five million, as the real one did in 2018. */
export const TRAVEL = {
  air: 180,
  sea: 10,
  /** Times the square root of the smaller population, and more between rich neighbours. */
  land: 1.5,
};

export const HOSPITALS = {
  /** Gravely ill people for each death, where a disease is mild. */
  illPerDeath: 6,
  stayDays: 12,
  /** Beds for each person: everywhere, and at most on top of that. */
  leastBeds: 0.0002,
  moreBeds: 0.002,
  /** How the odds of dying rise with the worst care, and for those who find no bed. */
  poorCare: 0.7,
  noBed: 1.2,
};

export const REPORTS = {
  /** The weight of a day in the running averages. */
  smoothing: 0.25,
  /** A country counts as having cases for this long after a report. */
  watchDays: 21,
  /** A rule lets go when cases fall to this share of its threshold. */
  release: 0.4,
  /** The share of cases found, below which the map marks a country as a blind spot. */
  blindBelow: 0.1,
  daysPerFrame: 3,
};

/** Strengths of testing that a team adds. */
export const TEAM_TESTING = 1.5;

/** Shares of what is still unknown that are learned in a day. */
export const STUDY = { byItself: 0.004, perTeam: 0.018, fromReports: 0.012, manyReports: 3000 };

export const FATIGUE = {
  /** A day of full lockdown adds this. */
  rate: 0.009,
  /** The share of compliance that the wholly tired lose, and that no trust at all loses. */
  tired: 0.5,
  distrust: 0.3,
  /** How much more restrictions weigh on the poorest than on the richest. */
  poverty: 0.8,
  /** By a country's alert, from no cases up: how restrictions weigh. */
  weight: [3, 1.6, 1.2, 1, 1],
};

/** Points of trust a week. */
export const TRUST = {
  /** Times the square root of the deaths reported in a day. */
  deaths: 0.012,
  hospitals: 3,

  unpaid: 3,
  goodwill: 0.2,
  falling: 0.3,
  doses: 0.8,
  queueJumping: 1,
  /** Once, for a dilemma that is left unanswered. */
  silence: 3,
};

export const STAGES = ['design', 'trials', 'factories', 'doses'] as const;
export const PRIORITIES = ['equal', 'frail', 'hotspots', 'buyers'] as const;

export const VACCINE = {
  cost: [0, 40, 85, 150] satisfies Scale,

  /** The days of work, at a pace of 1, by which design, trials and factories are done. */
  stageEnds: [70, 190, 270],
  /** The work that it then takes to reach the full supply. */
  rampDays: 50,
  efficacy: 0.85,
  /** The share of the world to protect, and the most of a country that can be. */
  goal: 0.6,
  uptake: 0.85,
  /** With the frail first: deaths fall by this much once this share is protected, but it is slower. */
  frail: { saved: 0.55, share: 0.15, pace: 0.85 },
  /** Funds a week from selling to the highest bidder. */
  sales: 120,
};

export const VARIANTS = {
  /** Infections for each variant, at a mutability of 1. */
  infections: 250e6,
  most: 3,
  /** It is identified after so many days, and then begins to take over. */
  hiddenDays: 14,
};
