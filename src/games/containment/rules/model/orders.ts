import { sum } from '../../../../engine/numbers';
import { FATIGUE, VACCINE } from '../../data/balance';
import { termsOf } from '../../data/editions';
import { byOrder, EFFECT, STRONGEST, THRESHOLDS, UPTAKE_A_DAY } from '../../data/orders';
import type { Levels, Order } from '../../data/orders';
import { GOVERNMENTS } from '../../data/story';
import { countriesOf, type Directive } from '../setup';
import type { Agency, Reports } from '../state';
import { actingOn } from './governments';
import { at, COUNT, WEALTH, WEIGHT, zeros } from './places';

export type Strengths = Agency['inForce'];
type Columns = Agency['ordered'];

function withBrought(agency: Agency, levels: Partial<Levels>): Partial<Levels> {
  const { measures, brings } = termsOf(agency);
  const brought = measures.flatMap((order) =>
    brings[order] ? [[brings[order], levels[order]]] : [],
  );
  return { ...levels, ...Object.fromEntries(brought) };
}

const filled = (columns: Columns, countries: number[], levels: Partial<Levels>) =>
  byOrder((order) => {
    const column = columns[order].slice();
    for (const country of countries) column[country] = levels[order] ?? column[country];
    return column;
  });

export function withDirective(agency: Agency, directive: Directive): Agency {
  if (directive.type === 'lift') {
    const countries = countriesOf(directive.to);
    return {
      ...agency,
      ordered: filled(
        agency.ordered,
        countries,
        byOrder(() => 0),
      ),
      ceilings: filled(
        agency.ceilings,
        countries,
        byOrder(() => STRONGEST),
      ),
    };
  }
  const levels = withBrought(agency, directive.levels);
  if (directive.type === 'rule') {
    const index = THRESHOLDS.indexOf(directive.above);
    const rule = byOrder((order) => levels[order] ?? agency.rules[index][order]);
    return { ...agency, rules: agency.rules.with(index, rule) };
  }
  const countries = countriesOf(directive.to);
  return {
    ...agency,
    ordered: filled(agency.ordered, countries, levels),
    ceilings: filled(agency.ceilings, termsOf(agency).canExempt ? countries : [], levels),
  };
}

export const hasException = (agency: Agency, country: number) =>
  termsOf(agency).measures.some(
    (order) => agency.ordered[order][country] > 0 || agency.ceilings[order][country] < STRONGEST,
  );

/** What the rules ask for at each alert, from none up. A rule holds at every alert above its own. */
export function ruledLevels({ rules }: Agency, order: Order): number[] {
  const levels = [0];
  for (const rule of rules) levels.push(Math.max(rule[order], levels[levels.length - 1]));
  return levels;
}

/** What each country is asked for, by the policy and its exception. */
export const askedOf = (agency: Agency, { alert }: Reports): Columns =>
  byOrder((order) => {
    const ruled = ruledLevels(agency, order);
    const levels = agency.ordered[order].slice();
    const ceilings = agency.ceilings[order];
    for (let country = 0; country < COUNT; country++) {
      const wanted = ruled[alert[country]];
      if (wanted > levels[country]) levels[country] = Math.min(wanted, ceilings[country]);
    }
    return levels;
  });

/** What each country agrees to. An order is only a request. */
export function levelsOf(agency: Agency, reports: Reports): Columns {
  const levels = askedOf(agency, reports);
  const defiant = actingOn(agency, 'defiant')?.country;
  if (defiant !== undefined) {
    for (const order of ['distancing', 'travel'] as const)
      levels[order][defiant] = Math.min(levels[order][defiant], GOVERNMENTS.defiant[order]);
  }
  for (const { country } of agency.revolts) levels.distancing[country] = 0;
  return levels;
}

/** The strengths that each country is heading for, as far as they are paid for. */
export function targetsOf(agency: Agency, reports: Reports, paid: number): Strengths {
  const levels = levelsOf(agency, reports);
  const { free } = termsOf(agency);
  return byOrder((order) => {
    const [targets, agreed, least] = [zeros(), levels[order], free[order] ?? 0];
    for (let country = 0; country < COUNT; country++)
      targets[country] = Math.max(least, agreed[country] * paid);
    return targets;
  });
}

/** How many times their usual part the countries with cases have in costs and resentment. */
export function spotlightOf(agency: Agency, { alert }: Reports): number {
  const { spotlight } = termsOf(agency);
  let affected = 0;
  for (let country = 0; country < COUNT; country++)
    if (alert[country] > 0) affected += WEIGHT[country];
  return 1 / (spotlight + (1 - spotlight) * affected);
}

/** Funds a week for each order, and in all with the vaccine. */
export function billOf(agency: Agency, reports: Reports, levels = levelsOf(agency, reports)) {
  const { cost } = termsOf(agency);
  const spotlight = spotlightOf(agency, reports);
  const orders = byOrder((order) => {
    const [agreed, prices] = [levels[order], cost[order]];
    let funds = 0;
    for (let country = 0; country < COUNT; country++) {
      if (agreed[country] === 0) continue;
      funds += WEIGHT[country] * prices[agreed[country]] * (reports.alert[country] ? spotlight : 1);
    }
    return funds;
  });
  return { orders, total: sum(Object.values(orders)) + VACCINE.cost[agency.vaccine.funding] };
}

/** Nearer than this, an order has arrived. */
const NEAR_ENOUGH = 0.03;

/** A day's step toward the targets, as far as they are paid for. What has arrived is not copied. */
export function takeEffect(agency: Agency, levels: Columns, paid: number): Strengths {
  const { free } = termsOf(agency);
  return byOrder((order) => {
    const [before, agreed, least] = [agency.inForce[order], levels[order], free[order] ?? 0];
    let now = before;
    for (let country = 0; country < COUNT; country++) {
      const goal = Math.max(least, agreed[country] * paid);
      const gap = goal - before[country];
      if (gap === 0) continue;
      if (now === before) now = before.slice();
      now[country] = Math.abs(gap) < NEAR_ENOUGH ? goal : before[country] + UPTAKE_A_DAY * gap;
    }
    return now;
  });
}

/** The world's burden of restrictions, and each country's as it is felt there. */
export function strainOf(agency: Agency, strengths: Strengths, { alert }: Reports) {
  const { tracing, masks, distancing, travel, relief } = strengths;
  const weights = termsOf(agency).burden;
  const felt = zeros();
  let world = 0;
  for (let country = 0; country < COUNT; country++) {
    const burden =
      at(weights.tracing, tracing[country]) +
      at(weights.masks, masks[country]) +
      at(weights.distancing, distancing[country]) +
      at(weights.travel, travel[country]);
    world += WEIGHT[country] * burden;
    felt[country] =
      burden *
      (1 + FATIGUE.poverty * (0.5 - WEALTH[country])) *
      at(EFFECT.relief, relief[country]) *
      FATIGUE.weight[alert[country]];
  }
  return { world, felt };
}
