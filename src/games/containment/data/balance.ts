import type { Scale } from './orders';

export const LAST_DAY = 1095;

export const DIFFICULTY_IDS = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

/**
 * `cases` are under way at the start, `income` is funds a week at full trust, and `blame` is how much
 * of each week's loss of trust counts. `vigour` scales the R0 of a disease that is dealt.
 */
// prettier-ignore
export const DIFFICULTIES = {
  easy: { cases: 3000, teams: 4, funds: 900, income: 440, trust: 80, blame: 0.55, vigour: 0.84, deaths: 30e6, score: 0.6 },
  normal: { cases: 15_000, teams: 3, funds: 600, income: 330, trust: 70, blame: 1, vigour: 1, deaths: 10e6, score: 1 },
  hard: { cases: 32_000, teams: 2, funds: 400, income: 280, trust: 60, blame: 1, vigour: 1, deaths: 5e6, score: 1.6 },
} satisfies Record<Difficulty, object>;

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
  /** Of the spread that comes before symptoms, the share that tracers miss. */
  missedByTracers: 0.85,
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
  /** Days with nobody infected before the outbreak is declared over. */
  allClearDays: 14,
};

export const TEAMS = {
  degreesADay: 30,
  /** Strengths of testing that a team adds. */
  testing: 1.5,
  /** The share of spread that it stops, up to this many new cases a day. */
  cut: 0.3,
  load: 400,
};

/** Shares of what is still unknown that are learned in a day. */
export const STUDY = { byItself: 0.004, perTeam: 0.018, fromReports: 0.012, manyReports: 3000 };

export const FATIGUE = {
  /** A day of full lockdown adds this, and a day of any kind takes this share away. */
  rate: 0.009,
  rest: 0.012,
  /** The share of compliance that the wholly tired lose, and that no trust at all loses. */
  tired: 0.5,
  distrust: 0.3,
  /** How much more restrictions weigh on the poorest than on the richest. */
  poverty: 0.8,
  /** By a country's alert, from no cases up: how restrictions weigh, and how far they are heeded. */
  weight: [3, 1.6, 1.2, 1, 1],
  heed: [0.5, 0.6, 0.75, 0.9, 1],
};

/** Points of trust a week. */
export const TRUST = {
  /** For a full lockdown of the world. */
  restrictions: 3,
  /** Times the square root of the deaths reported in a day. */
  deaths: 0.012,
  hospitals: 3,
  inaction: 2.5,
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
export type Priority = (typeof PRIORITIES)[number];

export const VACCINE = {
  cost: [0, 40, 85, 150] satisfies Scale,
  pace: [0, 0.6, 1, 1.3] satisfies Scale,
  /** The days of work, at a pace of 1, by which design, trials and factories are done. */
  stageEnds: [70, 190, 270],
  /** The share of the world that is dosed in a day at a pace of 1, reached over so many days. */
  doses: 0.0055,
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
  /** It is identified after so many days, and then takes so many to take over. */
  hiddenDays: 14,
  takeoverDays: 60,
  /** What it adds to R0, and the share of immunity that it gets round. */
  edge: 0.18,
  escape: 0.15,
};

export const DILEMMA_DAYS = { first: 16, between: 24, toAnswer: 10, effect: 30 };
