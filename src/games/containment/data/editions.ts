import { CAPABILITIES, type Capability } from './capabilities';
import { ROUNDS } from './duel';
import { ORDERS, THRESHOLDS } from './orders';
import type { Terms } from './terms';

/** Released. Stored runs and links play by it, so it never changes. */
// prettier-ignore
const FIRST: Terms = {
  difficulties: {
    easy: { cases: 3000, teams: 4, funds: 900, income: 440, trust: 80, influence: 0, blame: 0.55, vigour: 0.84, deaths: 30e6, score: 0.6 },
    normal: { cases: 15_000, teams: 3, funds: 600, income: 330, trust: 70, influence: 0, blame: 1, vigour: 1, deaths: 10e6, score: 1 },
    hard: { cases: 32_000, teams: 2, funds: 400, income: 280, trust: 60, influence: 0, blame: 1, vigour: 1, deaths: 5e6, score: 1.6 },
  },
  vigour: { traceable: 1, silent: 1, mild: 1, fierce: 1 },
  firstDay: 0,
  lastDay: 1095,
  lastCases: 0,
  allClearDays: 14,
  containedPoints: 0,
  hasStory: false,

  measures: [...ORDERS],
  tiers: [...THRESHOLDS],
  brings: {},
  canExempt: false,
  free: {},
  cost: {
    testing: [0, 40, 100, 190],
    tracing: [0, 50, 110, 200],
    masks: [0, 20, 50, 100],
    distancing: [0, 10, 20, 30],
    travel: [0, 20, 40, 60],
    hospitals: [0, 40, 90, 160],
    relief: [0, 50, 110, 180],
  },
  spotlight: 1,

  tracingCut: [0, 0.25, 0.42, 0.55],
  distancingCut: [0, 0.2, 0.38, 0.56],
  tracingLoad: [0, 15, 40, 100],
  missedByTracers: 0.85,
  travelLeft: [1, 0.6, 0.3, 0.1],
  burden: {
    tracing: [0, 0.01, 0.03, 0.06],
    masks: [0, 0.03, 0.08, 0.18],
    distancing: [0, 0.22, 0.55, 1],
    travel: [0, 0.03, 0.09, 0.2],
  },
  heed: [0.5, 0.6, 0.75, 0.9, 1],
  rest: 0.012,
  resentment: 3,
  inaction: 2.5,
  fairness: 0,
  sureIncome: 0.6,

  danger: 1,
  coldest: Infinity,
  variantEdge: 0.18,
  variantEscape: 0.15,
  takeoverDays: 60,

  teamDegreesADay: 30,
  teamCut: 0.3,
  teamLoad: 400,
  workDays: 0,
  leavesStaff: false,
  influenceForTalks: 0,
  yieldDays: 0,
  candour: 1,

  shortCuts: [
    { sure: { work: 22 }, risk: 0.3, bad: { efficacy: -0.15 } },
    { sure: { work: 40 }, risk: 0.3, bad: { trust: -14 } },
    { sure: { work: 28 }, risk: 0.35, bad: { funds: -350, trust: -3 } },
  ],
  firstFunding: 0,
  vaccinePace: [0, 0.6, 1, 1.3],
  factoryPace: 1,
  doses: 0.0055,
};

// prettier-ignore
const SECOND: Terms = {
  ...FIRST,
  difficulties: {
    easy: { cases: 12_000, teams: 3, funds: 700, income: 480, trust: 80, influence: 2, blame: 0.65, vigour: 0.87, deaths: 40e6, score: 0.6 },
    normal: { cases: 15_000, teams: 2, funds: 500, income: 360, trust: 75, influence: 1, blame: 1, vigour: 1, deaths: 15e6, score: 1 },
    hard: { cases: 22_000, teams: 2, funds: 400, income: 320, trust: 60, influence: 0, blame: 1.1, vigour: 1, deaths: 8e6, score: 1.6 },
  },
  vigour: { traceable: 1.06, silent: 0.92, mild: 1.08, fierce: 0.97 },
  // The northern winter then falls in the second act.
  firstDay: 153,
  lastDay: 365,
  lastCases: 200,
  allClearDays: 5,
  containedPoints: 2000,
  hasStory: true,

  measures: ['tracing', 'distancing', 'travel'],
  tiers: [0, 10, 100],
  brings: { tracing: 'testing' },
  canExempt: true,
  cost: {
    ...FIRST.cost,
    testing: [0, 0, 0, 0],
    tracing: [0, 70, 160, 300],
    distancing: [0, 20, 40, 70],
  },
  spotlight: 0.025,

  tracingCut: [0, 0.28, 0.45, 0.58],
  // Its first strength is masks.
  distancingCut: [0, 0.22, 0.44, 0.64],
  tracingLoad: [0, 20, 50, 120],
  burden: { ...FIRST.burden, distancing: [0, 0.14, 0.5, 1] },
  heed: [0.5, 0.75, 0.8, 0.9, 1],
  resentment: 4.6,
  // Or a first lockdown would gain trust. Crises that are left alone cost it instead.
  inaction: 0,
  fairness: 0.6,

  variantEdge: 0.25,
  takeoverDays: 30,

  teamDegreesADay: 22,
  teamCut: 0.35,
  teamLoad: 1500,
  workDays: 24,
  yieldDays: 60,
  candour: 0.1,

  shortCuts: [
    { sure: { work: 14 }, risk: 0.3, bad: { efficacy: -0.15 } },
    { sure: { work: 22 }, risk: 0.3, bad: { trust: -14 } },
    { sure: { work: 16 }, risk: 0.35, bad: { funds: -350, trust: -3 } },
  ],
  firstFunding: 2,
  vaccinePace: [0, 1.05, 1.28, 1.42],
  doses: 0.011,
};

/** The agency has more to spend, since it acts only once a month. A team that meets a crisis is free by the next. */
// prettier-ignore
const DUEL: Terms = {
  ...SECOND,
  difficulties: {
    ...SECOND.difficulties,
    normal: { ...SECOND.difficulties.normal, cases: 8000, funds: 700, income: 440, trust: 90, blame: 0.58, deaths: 20e6 },
  },
  vigour: { traceable: 0.96, silent: 0.81, mild: 1.01, fierce: 0.92 },
  lastDay: ROUNDS.most * ROUNDS.days,
  workDays: 18,
  yieldDays: 2 * ROUNDS.days,
};

const EDITIONS = [FIRST, SECOND];
export const NEWEST_EDITION = EDITIONS.length;

const gathered = new Map<string, Terms>();

/** An edition's terms, as an agency's capabilities have changed them. */
export function termsOf(agency: {
  edition?: number;
  isInDuel?: boolean;
  capabilities?: Capability[];
}): Terms {
  const { edition = 1, isInDuel, capabilities = [] } = agency;
  const base = isInDuel ? DUEL : EDITIONS[edition - 1];
  if (capabilities.length === 0) return base;
  const key = `${edition} ${isInDuel} ${capabilities}`;
  const terms =
    gathered.get(key) ??
    capabilities.reduce((before, id) => ({ ...before, ...CAPABILITIES[id].changes(before) }), base);
  gathered.set(key, terms);
  return terms;
}
