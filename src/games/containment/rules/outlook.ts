import { LAST_DAY } from '../data/balance';
import type { Effect } from '../data/effects';
import { incomeOf, payDay, studyAfter, WEEK } from './model/day';
import { withEffect } from './model/effects';
import { billOf, targetsOf } from './model/orders';
import type { World } from './model/scene';
import { netOf, trustChanges } from './model/trust';
import { paceOf, READY, stageOf } from './model/vaccine';

/** By then an order has all but arrived. */
export const SETTLING_DAYS = 14;

/**
 * The world once its teams have arrived and its orders have taken hold, as far as they can then be
 * paid for, and what they cost a week.
 */
export function outlookOf(known: World) {
  const { agency, reports } = known;
  const bill = billOf(agency, reports);
  const netFunds = incomeOf(agency) - bill.total;
  /** The days for which the whole bill can be paid. */
  const fundedDays = netFunds < 0 ? Math.floor((WEEK * agency.funds) / -netFunds) : Infinity;
  const paid = fundedDays < SETTLING_DAYS ? payDay({ ...agency, funds: 0 }, bill.total).paid : 1;
  const inForce = targetsOf(agency, reports, paid);
  const teams = agency.teams.map((team) => ({ ...team, arrives: 0 }));
  const settled = { ...known, agency: { ...agency, paid, inForce, teams } };
  const trust = trustChanges(settled.agency, reports, inForce);
  const netTrust = netOf(trust);
  const trustDays = netTrust < 0 ? Math.ceil((WEEK * agency.trust) / -netTrust) : Infinity;
  return { settled, bill, netFunds, fundedDays, trust, netTrust, trustDays };
}
export type Outlook = ReturnType<typeof outlookOf>;

/** Days until the first doses, with today's bill and reports. Null if they would never come. */
export function daysToDoses(known: World): number | null {
  if (known.agency.vaccine.funding === 0) return null;
  const bill = billOf(known.agency, known.reports).total;
  const agency = { ...known.agency, vaccine: { ...known.agency.vaccine } };
  for (let days = 0; days < 3 * LAST_DAY; days++) {
    if (agency.vaccine.work >= READY) return days;
    Object.assign(agency, payDay(agency, bill));
    // Only the design goes faster with study.
    if (stageOf(agency) === 0)
      agency.study = studyAfter({ ...known, day: known.day + days + 1, agency });
    agency.vaccine.work += paceOf(agency);
  }
  return null;
}

/** How many days sooner an effect would bring the first doses. Null while they have no date. */
export function daysGainedBy(known: World, effect: Effect): number | null {
  const agency = withEffect(known.agency, known.day, effect);
  const [before, after] = [known, { ...known, agency }].map(daysToDoses);
  return before === null || after === null ? null : before - after;
}
