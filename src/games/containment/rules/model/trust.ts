import { clamp, sum } from '../../../../engine/numbers';
import { TRUST } from '../../data/balance';
import { termsOf } from '../../data/editions';
import type { Agency, Reports, TrustCause } from '../state';
import { altered } from './altered';
import { spotlightOf, strainOf, type Strengths } from './orders';
import { COUNT, WEIGHT, total } from './places';
import { isFull } from './reporting';
import { isDosing } from './vaccine';

export type TrustChanges = Partial<Record<TrustCause, number>>;

/** Reported cases a day at which doing nothing about them costs half of what it can. */
const ALARMING_CASES = 100;

/** Points a week, by cause, with orders at these strengths. People go by reports, like the player. */
export function trustChanges(
  agency: Agency,
  reports: Reports,
  strengths: Strengths,
  felt = strainOf(agency, strengths, reports).felt,
): TrustChanges {
  let [restrictions, needless, hospitals, ignored] = [0, 0, 0, 0];
  const { tracing, masks, distancing } = strengths;
  for (let country = 0; country < COUNT; country++) {
    const resentment = WEIGHT[country] * felt[country] * (0.5 + agency.fatigue[country]);
    if (reports.alert[country] === 0) needless += resentment;
    else restrictions += resentment;
    if (isFull(reports, country)) hospitals += WEIGHT[country];
    const effort = tracing[country] + masks[country] + distancing[country];
    ignored += reports.rate[country] * Math.max(0, 1 - effort);
  }
  const { blame } = agency;
  const cases = total(reports.rate);
  const terms = termsOf(agency);
  const sharing = { equal: terms.fairness, buyers: -TRUST.queueJumping, frail: 0, hotspots: 0 };
  return {
    restrictions: -blame * terms.resentment * restrictions * spotlightOf(agency, reports),
    needless: -blame * terms.resentment * needless,
    deaths: -blame * TRUST.deaths * Math.sqrt(total(reports.deathRate)),
    hospitals: -blame * TRUST.hospitals * hospitals,
    inaction: (-blame * terms.inaction * ignored) / (cases + ALARMING_CASES),
    unpaid: -blame * TRUST.unpaid * (1 - agency.paid),
    goodwill: TRUST.goodwill,
    falling: cases < reports.slowRate ? TRUST.falling : 0,
    doses: isDosing(agency) ? TRUST.doses + sharing[agency.vaccine.first] : 0,
  };
}

export const netOf = (changes: TrustChanges) => sum(Object.values(changes));

/** The only way that trust changes, so that the ledger always adds up to it. */
export function withTrust(agency: Agency, changes: TrustChanges, share = 1): Agency {
  const ledger = altered(agency.ledger, {});
  for (const [cause, points] of Object.entries(changes))
    ledger[cause as TrustCause] += points * share;
  const unbounded = agency.trust + netOf(changes) * share;
  const trust = clamp(unbounded, 0, 100);
  ledger.bounds += trust - unbounded;
  return altered(agency, { trust, ledger });
}
