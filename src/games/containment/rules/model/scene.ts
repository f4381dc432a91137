import { clamp } from '../../../../engine/numbers';
import { northernSummer } from '../../../../world/calendar';
import { FATIGUE, HOSPITALS, SPREAD, TEAM_TESTING, VACCINE, VARIANTS } from '../../data/balance';
import type { Disease } from '../../data/diseases';
import { termsOf } from '../../data/editions';
import { EFFECT, STRONGEST } from '../../data/orders';
import type { Terms } from '../../data/terms';
import type { Agency, Reports, Variant } from '../state';
import { at, BEDS, COUNT, CROWDING, HEALTH, HEMISPHERE, POPULATION, WEALTH } from './places';

/** All that acts on a disease. It is the true one in play, and the estimated one on a screen. */
export interface World {
  day: number;
  disease: Disease;
  variants: Variant[];
  agency: Agency;
  reports: Reports;
  /** A country that hides its cases and has not been found out. */
  hiding?: number;
}

/** A world, with what is the same for every country worked out once. */
export interface Scene extends World {
  terms: Terms;
  r0: number;
  summer: number;
  teams: Uint8Array;
  /** What crises, and a hard winter, multiply R by in each country. */
  surges: Float64Array;
  chill: Float64Array;
}

/** How many variants' worth have taken over by a day. */
export function takeoverBy({ variants, agency }: World, day: number) {
  const { takeoverDays } = termsOf(agency);
  return variants.reduce(
    (total, variant) =>
      total + clamp((day - variant.day - VARIANTS.hiddenDays) / takeoverDays, 0, 1),
    0,
  );
}

const ONES = new Float64Array(COUNT).fill(1);

function localFactors({ day, agency }: World, ofCold: boolean) {
  let factors = ONES;
  for (const { change, countries, from, until, isCold } of agency.localSurges) {
    if (isCold !== ofCold || day < from || day >= until) continue;
    if (factors === ONES) factors = ONES.slice();
    for (const country of countries) factors[country] *= 1 + change;
  }
  return factors;
}

export function sceneOf(world: World): Scene {
  const { day, disease, variants, agency, reports, hiding } = world;
  const terms = termsOf(agency);
  const teams = new Uint8Array(COUNT);
  for (const { to, arrives } of agency.teams) if (to !== null && arrives <= day) teams[to] += 1;
  for (const country of agency.staffed) teams[country] ||= 1;
  const surge = agency.surges.reduce(
    (factor, { change, until }) => (day < until ? factor * (1 + change) : factor),
    1,
  );
  const r0 = disease.r0 * surge * (1 + terms.variantEdge * takeoverBy(world, day));
  return {
    day,
    disease,
    variants,
    agency,
    reports,
    hiding,
    terms,
    r0,
    summer: northernSummer(day + terms.firstDay, SPREAD.daysToMidsummer),
    teams,
    surges: localFactors(world, false),
    chill: localFactors(world, true),
  };
}

const testingIn = ({ agency, teams }: Scene, country: number) =>
  Math.min(STRONGEST, agency.inForce.testing[country] + TEAM_TESTING * teams[country]);

/** The share of cases with symptoms that are found. */
export const reachIn = (scene: Scene, country: number) =>
  at(EFFECT.found, testingIn(scene, country)) *
  (scene.teams[country] > 0 ? 1 : 0.3 + 0.7 * HEALTH[country]);

export const reportDaysIn = (scene: Scene, country: number) =>
  at(EFFECT.reportDays, testingIn(scene, country)) * (1.3 - 0.6 * HEALTH[country]);

export const complianceIn = ({ agency, reports, terms }: Scene, country: number) =>
  terms.heed[reports.alert[country]] *
  (1 - FATIGUE.tired * agency.fatigue[country]) *
  (1 - FATIGUE.distrust * (1 - agency.trust / 100));

/** The poor cannot afford to stay at home, unless they get relief. */
const meansIn = ({ agency }: Scene, country: number) =>
  1 - 0.35 * (1 - WEALTH[country]) * (1 - agency.inForce.relief[country] / STRONGEST);

/** The new cases a day that tracers can keep up with. */
export const tracingLoadIn = ({ agency, terms }: Scene, country: number) =>
  at(terms.tracingLoad, agency.inForce.tracing[country]) *
  (1 + (POPULATION[country] / 1e6) * (0.4 + HEALTH[country]));

export const traceableShare = ({ stealth }: Disease, { missedByTracers }: Terms) =>
  1 - missedByTracers * stealth;

const coping = (load: number, cases: number) => (cases > load ? load / cases : 1);

/** What the time of year multiplies R by. */
export const seasonIn = ({ disease, summer, chill, terms }: Scene, country: number) =>
  Math.min(
    terms.coldest,
    (1 - disease.seasonality * summer * HEMISPHERE[country]) * chill[country],
  );

/** R in a country today, if nobody were immune and nobody did anything. */
export const uncheckedIn = (scene: Scene, country: number) =>
  scene.r0 * CROWDING[country] * seasonIn(scene, country) * scene.surges[country];

/** The share of the remaining spread that each thing stops, at so many new cases a day. */
export function cutsIn(scene: Scene, country: number, cases: number) {
  const { inForce } = scene.agency;
  const { terms } = scene;
  const compliance = complianceIn(scene, country);
  const traceable = traceableShare(scene.disease, terms);
  const dread = (1e6 * scene.reports.deathRate[country]) / POPULATION[country];
  const teams = scene.teams[country];
  return {
    fear: (SPREAD.mostFear * dread) / (dread + SPREAD.fearfulDeaths),
    masks: at(EFFECT.masks, inForce.masks[country]) * compliance,
    distancing:
      at(terms.distancingCut, inForce.distancing[country]) * compliance * meansIn(scene, country),
    tracing:
      at(terms.tracingCut, inForce.tracing[country]) *
      traceable *
      // Only a case that is found can be traced.
      Math.min(1, 0.35 + reachIn(scene, country)) *
      coping(tracingLoadIn(scene, country), cases),
    teams: teams && terms.teamCut * (0.5 + 0.5 * traceable) * coping(terms.teamLoad * teams, cases),
  };
}
export type Cuts = ReturnType<typeof cutsIn>;

export const leftBy = ({ fear, masks, distancing, tracing, teams }: Cuts) =>
  (1 - fear) * (1 - masks) * (1 - distancing) * (1 - tracing) * (1 - teams);

export const bedsIn = ({ agency }: Scene, country: number) =>
  BEDS[country] * at(EFFECT.beds, agency.inForce.hospitals[country]);

/** How many times the usual odds of dying the gravely ill face. */
export function dangerIn(scene: Scene, country: number, ill: number): number {
  const { inForce, deadliness, vaccine } = scene.agency;
  const { saved, share } = VACCINE.frail;
  return (
    deadliness *
    scene.terms.danger *
    (1 + HOSPITALS.poorCare * (SPREAD.averageHealth - HEALTH[country])) *
    at(EFFECT.care, inForce.hospitals[country]) *
    (1 + HOSPITALS.noBed * (1 - coping(bedsIn(scene, country), ill))) *
    (vaccine.first === 'frail' ? 1 - saved * Math.min(1, vaccine.cover[country] / share) : 1)
  );
}
