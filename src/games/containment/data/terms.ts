import type { Difficulty } from './balance';
import type { Kind } from './diseases';
import type { Choice } from './effects';
import type { Levels, Order, Scale, Threshold } from './orders';

interface Handicap {
  /** Under way at the start. */
  cases: number;
  teams: number;
  funds: number;
  /** Funds a week at full trust. */
  income: number;
  trust: number;
  influence: number;
  /** How much of each week's loss of trust counts. */
  blame: number;
  /** Scales the R0 of a disease that is dealt. */
  vigour: number;
  deaths: number;
  score: number;
}

/** The rules that an edition or a capability may change. The rest are in `balance.ts` and `orders.ts`. */
export interface Terms {
  difficulties: Record<Difficulty, Handicap>;
  /** Scales the R0 of each kind of disease that is dealt. */
  vigour: Record<Kind, number>;
  /** Days from 1 March to day 0. */
  firstDay: number;
  lastDay: number;
  /** The outbreak is over once no more than `lastCases` have had it for `allClearDays`. */
  lastCases: number;
  allClearDays: number;
  /** Points for that, on top of a win's. */
  containedPoints: number;
  /** Acts, crises, governments and capabilities, in place of dilemmas. */
  hasStory: boolean;

  /** The orders that can be given, and the levels of cases that the policy tells apart. */
  measures: Order[];
  tiers: Threshold[];
  /** An order that is given along with another. */
  brings: Partial<Record<Order, Order>>;
  /** Whether an exception may be weaker than the policy. */
  canExempt: boolean;
  /** In force everywhere, at no cost. */
  free: Partial<Levels>;
  /** Funds a week, if the order held in the whole world. */
  cost: Record<Order, Scale>;
  /**
   * The countries with cases count for at least the whole world's cost and trust times their share of
   * it over this, so that orders are never cheap just because the outbreak is small. 1 turns it off.
   */
  spotlight: number;

  /** Shares of spread that are stopped, at best. */
  tracingCut: Scale;
  distancingCut: Scale;
  /** New cases a day for each million people, above which tracers fall behind. */
  tracingLoad: Scale;
  /** Of the spread that comes before symptoms, the share that tracers miss. */
  missedByTracers: number;
  /** The share of travel that goes on. */
  travelLeft: Scale;
  /** How heavily an order weighs on people. A full lockdown is 1. */
  burden: Record<'tracing' | 'masks' | 'distancing' | 'travel', Scale>;
  /** By a country's alert, from no cases up: how far restrictions are heeded. */
  heed: number[];
  /** The share of tiredness that a day takes away. */
  rest: number;
  /** Points of trust a week: for a full lockdown of the world, for doing nothing, and for equal doses. */
  resentment: number;
  inaction: number;
  fairness: number;
  /** The share of income that comes whatever the trust. */
  sureIncome: number;

  /** Times the odds of dying. */
  danger: number;
  /** The most that the cold can multiply R by. */
  coldest: number;
  /** What a variant adds to R0, the share of immunity that it gets round, and its days to take over. */
  variantEdge: number;
  variantEscape: number;
  takeoverDays: number;

  teamDegreesADay: number;
  /** The share of spread that a team stops, up to `teamLoad` new cases a day. */
  teamCut: number;
  teamLoad: number;
  /** What a crisis takes of a team that is new to its kind. */
  workDays: number;
  /** Whether a country where a team has met a crisis goes on as if the team had stayed. */
  leavesStaff: boolean;
  /** Influence for each crisis that a team meets by talking. */
  influenceForTalks: number;
  /** How long a government gives way for. */
  yieldDays: number;
  /** The share of its cases that a secretive government reports. */
  candour: number;

  /** The one short cut that each of the vaccine's first three stages offers. */
  shortCuts: Choice[];
  firstFunding: number;
  /** Work a day at each funding, and how many times faster it goes in the factories. */
  vaccinePace: Scale;
  factoryPace: number;
  /** The share of the world that is dosed in a day at a pace of 1. */
  doses: number;
}
