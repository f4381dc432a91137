import { REPORTS } from '../../data/balance';
import { THRESHOLDS } from '../../data/orders';
import type { People, Reports } from '../state';
import type { Draw } from './chance';
import { actingOn } from './governments';
import { COUNT, POPULATION, total } from './places';
import { bedsIn, reachIn, reportDaysIn, type Scene } from './scene';

const SLOW_SMOOTHING = 0.1;

/** A death is harder to miss than a case. */
const countedShare = (reach: number) => 0.45 + 0.55 * reach;

function alertAt(perMillion: number, before: number): number {
  let alert = 1;
  while (
    alert < THRESHOLDS.length &&
    perMillion >= THRESHOLDS[alert] * (alert < before ? REPORTS.release : 1)
  )
    alert += 1;
  return alert;
}

/** What the countries report today. It takes the cases that it settles out of `people.unreported`. */
export function report(scene: Scene, people: People, draw: Draw): Reports {
  const { day, disease, reports: old } = scene;
  const { smoothing } = REPORTS;
  const next: Reports = {
    cases: old.cases.slice(),
    deaths: old.deaths.slice(),
    rate: old.rate.slice(),
    deathRate: old.deathRate.slice(),
    implied: old.implied.slice(),
    impliedCases: old.impliedCases.slice(),
    impliedDays: old.impliedDays.slice(),
    impliedDeaths: old.impliedDeaths,
    slowRate: old.slowRate + SLOW_SMOOTHING * (total(old.rate) - old.slowRate),
    load: new Uint8Array(COUNT),
    firstSeen: old.firstSeen.slice(),
    lastSeen: old.lastSeen.slice(),
    alert: new Uint8Array(COUNT),
  };
  const secretive = actingOn(scene.agency, 'secretive')?.country;
  for (let country = 0; country < COUNT; country++) {
    if (people.caught[country] === 0) continue;
    const isHiding = country === secretive || country === scene.hiding;
    const candour = isHiding && scene.teams[country] === 0 ? scene.terms.candour : 1;
    // What is hidden can be allowed for only once the hiding is known of.
    const allowed = country === secretive ? candour : 1;
    const found = reachIn(scene, country);
    const reach = found * allowed;
    const settled = draw(people.unreported[country], 1 / reportDaysIn(scene, country));
    people.unreported[country] += people.onsets[country] - settled;
    const cases = draw(settled, found * candour * disease.visible);
    // Until a country has found a case, it puts its deaths down to something else.
    const deaths =
      old.firstSeen[country] < 0 ? 0 : draw(people.deaths[country], countedShare(found) * candour);

    next.cases[country] += cases;
    next.deaths[country] += deaths;
    next.rate[country] += smoothing * (cases - old.rate[country]);
    next.deathRate[country] += smoothing * (deaths - old.deathRate[country]);
    next.implied[country] += smoothing * (cases / reach - old.implied[country]);
    next.impliedCases[country] += cases / reach;
    next.impliedDays[country] += (day * cases) / reach;
    next.impliedDeaths += deaths / (countedShare(found) * allowed);
    next.load[country] = Math.min(255, (10 * people.ill[country]) / bedsIn(scene, country));
    // Half a case, because a forecast deals in parts of people.
    if (cases >= 0.5) {
      next.lastSeen[country] = day;
      if (old.firstSeen[country] < 0) next.firstSeen[country] = day;
    }
    if (next.lastSeen[country] >= 0 && day - next.lastSeen[country] < REPORTS.watchDays) {
      const perMillion = (1e6 * next.rate[country]) / POPULATION[country];
      next.alert[country] = alertAt(perMillion, old.alert[country]);
    }
  }
  return next;
}

export const isFull = ({ load }: Reports, country: number) => load[country] >= 10;
