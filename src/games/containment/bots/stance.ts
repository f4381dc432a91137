import { sum } from '../../../engine/numbers';
import { VACCINE } from '../data/balance';
import { termsOf } from '../data/editions';
import { NO_ORDERS, THRESHOLDS, type Levels, type Order } from '../data/orders';
import type { Known } from '../rules/known';
import { incomeOf, WEEK } from '../rules/model/day';
import { billOf, targetsOf, withDirective } from '../rules/model/orders';
import { netOf, trustChanges } from '../rules/model/trust';
import { dosesOf, protectedShare, READY } from '../rules/model/vaccine';
import type { Agency } from '../rules/state';
import { isTraceable } from './worth';

/** An order at a strength, in the rule for one of the thresholds. */
type Step = [tier: number, order: Order, level: number];

// prettier-ignore
const TRACING: Step[] = [
  [0, 'masks', 1], [0, 'tracing', 2], [0, 'testing', 2], [0, 'masks', 2], [3, 'distancing', 2],
  [2, 'distancing', 1], [0, 'tracing', 3], [2, 'distancing', 2], [1, 'distancing', 1], [3, 'distancing', 3],
  [1, 'masks', 3], [1, 'distancing', 2], [0, 'testing', 3], [0, 'masks', 3], [0, 'distancing', 1],
  [2, 'distancing', 3], [2, 'relief', 2], [0, 'travel', 2], [0, 'distancing', 2], [1, 'relief', 2],
  [0, 'travel', 3], [0, 'relief', 3], [0, 'distancing', 3],
];

// prettier-ignore
const DISTANCING: Step[] = [
  [0, 'masks', 2], [3, 'distancing', 2], [2, 'distancing', 1], [1, 'masks', 3], [3, 'hospitals', 2],
  [2, 'distancing', 2], [3, 'relief', 2], [3, 'distancing', 3], [0, 'tracing', 1], [1, 'distancing', 1],
  [0, 'masks', 3], [2, 'relief', 2], [2, 'distancing', 3], [0, 'tracing', 2], [1, 'distancing', 2],
  [0, 'distancing', 1], [0, 'testing', 2], [0, 'travel', 2], [0, 'tracing', 3], [0, 'distancing', 2],
  [0, 'travel', 3], [0, 'testing', 3], [0, 'relief', 3], [0, 'distancing', 3],
];

// prettier-ignore
const FOR_FUNDS: Step[] = [[0, 'tracing', 1], [0, 'tracing', 2], [2, 'tracing', 3], [0, 'tracing', 3]];

// prettier-ignore
const FOR_TRUST: Step[] = [
  [0, 'distancing', 1], [3, 'distancing', 2], [2, 'distancing', 2], [3, 'distancing', 3], [0, 'distancing', 2],
  [2, 'distancing', 3], [0, 'distancing', 3], [0, 'travel', 3],
];

/** Lists of steps, each dearer than the last, and how many of each are taken whatever they cost. */
const laddersFor = (known: Known): [Step[], least: number][] =>
  termsOf(known.agency).measures.includes('masks')
    ? [[isTraceable(known) ? TRACING : DISTANCING, 4]]
    : [
        [FOR_FUNDS, 1],
        [FOR_TRUST, 2],
      ];

const SPARE_TRUST = 10;

const withSteps = (agency: Agency, steps: Step[]) =>
  steps.reduce(
    (before, [tier, order, level]) =>
      withDirective(before, { type: 'rule', above: THRESHOLDS[tier], levels: { [order]: level } }),
    agency,
  );

/** Goes down the lists that suit the disease, as far as can be kept up until the vaccine is given. */
export function chooseRules(known: Known): Levels[] {
  const { agency, reports, difficulty } = known;
  const { vaccinePace, difficulties } = termsOf(agency);
  const pace = vaccinePace[agency.vaccine.funding || 2] * agency.paid;
  const toDose = (VACCINE.goal - protectedShare(agency)) / (dosesOf(agency) * VACCINE.efficacy);
  const weeks = Math.max(
    3,
    (0.6 * (Math.max(0, READY - agency.vaccine.work) + toDose)) / pace / WEEK,
  );
  const room = difficulties[difficulty].deaths - reports.impliedDeaths;
  const isUrgent = 3 * sum(reports.deathRate) * WEEK * weeks > room;

  const canBear = (tried: Agency, ladder: Step[]) => {
    const netFunds = incomeOf(tried) - billOf(tried, reports).total;
    const netTrust = netOf(trustChanges(tried, reports, targetsOf(tried, reports, 1)));
    const trustLeft = agency.trust + netTrust * weeks * (isUrgent ? 0.5 : 1);
    return (
      agency.funds + netFunds * Math.min(weeks, 6) >= 0 &&
      (ladder === FOR_FUNDS || trustLeft >= SPARE_TRUST)
    );
  };
  return laddersFor(known).reduce(
    (before, [steps, least]) => {
      // Each step costs more than the last, so the longest list that can be borne is found by halving.
      let count = least;
      for (let leap = 16; leap >= 1; leap /= 2)
        if (
          count + leap <= steps.length &&
          canBear(withSteps(before, steps.slice(0, count + leap)), steps)
        )
          count += leap;
      return withSteps(before, steps.slice(0, count));
    },
    { ...agency, rules: THRESHOLDS.map(() => NO_ORDERS) },
  ).rules;
}
