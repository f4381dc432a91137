import { FATIGUE, STUDY, VACCINE } from '../../data/balance';
import { termsOf } from '../../data/editions';
import { GOVERNMENTS } from '../../data/story';
import type { Agency, People } from '../state';
import { altered } from './altered';
import type { Draw } from './chance';
import { actingOn, withTimeUp } from './governments';
import { billOf, levelsOf, strainOf, takeEffect } from './orders';
import { COUNT, zeros, total } from './places';
import { report } from './reporting';
import { sceneOf, type World } from './scene';
import { spread } from './spread';
import { trustChanges, withTrust } from './trust';
import { isDosing, vaccinate } from './vaccine';

export const WEEK = 7;

/** Funds a week. Governments give less to an agency that is not trusted. */
export function incomeOf(agency: Agency): number {
  const { sureIncome } = termsOf(agency);
  const given = actingOn(agency, 'miserly') ? 1 - GOVERNMENTS.withheld : 1;
  const sales = isDosing(agency) && agency.vaccine.first === 'buyers' ? VACCINE.sales : 0;
  return agency.grant * given * (sureIncome + ((1 - sureIncome) * agency.trust) / 100) + sales;
}

/** A day of a weekly bill, as far as it can be paid. */
export function payDay(agency: Agency, weekly: number) {
  const bill = weekly / WEEK;
  const means = agency.funds + incomeOf(agency) / WEEK;
  const spending = Math.min(bill, means);
  const paid = bill > 0 ? spending / bill : 1;
  return { funds: means - spending, spent: agency.spent + spending, paid };
}

export function studyAfter({ day, agency, reports }: World): number {
  const sites = agency.teams.flatMap(({ to, arrives }) =>
    to !== null && arrives <= day && reports.alert[to] > 0 ? to : [],
  );
  const cases = total(reports.rate);
  const learned =
    STUDY.byItself +
    STUDY.perTeam * Math.sqrt(new Set(sites).size) +
    (STUDY.fromReports * cases) / (cases + STUDY.manyReports);
  return agency.study + learned * (1 - agency.study);
}

/** The agency pays its bills, its orders take hold, and people tire of them. */
function administer(world: World): Agency {
  const { reports } = world;
  const agency = withTimeUp(world.agency, world.day);
  const levels = levelsOf(agency, reports);
  const { funds, spent, paid } = payDay(agency, billOf(agency, reports, levels).total);
  const inForce = takeEffect(agency, levels, paid);

  const { world: burden, felt } = strainOf(agency, inForce, reports);
  const { rest } = termsOf(agency);
  const fatigue = zeros();
  for (let country = 0; country < COUNT; country++) {
    const tired = agency.fatigue[country] * (1 - rest);
    fatigue[country] = Math.min(1, tired + FATIGUE.rate * felt[country]);
  }
  const next: Agency = altered(agency, {
    funds,
    spent,
    paid,
    inForce,
    fatigue,
    lockdownDays: agency.lockdownDays + burden,
    study: studyAfter(world),
  });
  return withTrust(next, trustChanges(next, reports, inForce, felt), 1 / WEEK);
}

/** One day of the world. It changes `people` in place. Play rolls dice, and a forecast averages. */
export function advance(before: World, people: People, draw: Draw): World {
  const morning = altered(before, { day: before.day + 1 });
  const agency = administer(morning);
  agency.vaccine = vaccinate(altered(morning, { agency }), people, draw);
  const scene = sceneOf(altered(morning, { agency }));
  spread(scene, people, draw);
  return altered(morning, { agency, reports: report(scene, people, draw) });
}
