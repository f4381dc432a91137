import { sum } from '../../../engine/numbers';
import { HOSPITALS, REPORTS } from '../data/balance';
import { graveShare, growthAt, peopleWith } from './model/illness';
import { COUNT, POPULATION, zeros } from './model/places';
import { bedsIn, cutsIn, leftBy, reportDaysIn, sceneOf, takeoverBy } from './model/scene';
import { uncheckedIn, type Cuts, type Scene, type World } from './model/scene';
import type { People } from './state';

/** The share of a country that can still catch it, going by its reports. */
function susceptibleShare(scene: Scene, country: number) {
  const { day, disease, reports, agency, terms } = scene;
  const implied = reports.impliedCases[country];
  const years = implied && (day - reports.impliedDays[country] / implied) / 365;
  const stillImmune =
    (1 - (terms.variantEscape / 2) * takeoverBy(scene, day)) / (1 + disease.waning * years);
  const recovered = (stillImmune * implied) / disease.visible / POPULATION[country];
  return Math.max(0.02, 1 - disease.immune - recovered) * (1 - agency.vaccine.cover[country]);
}

/** New cases a day as the reports imply them, which is some days ago. */
export const impliedIn = ({ reports, disease }: World, country: number) =>
  reports.implied[country] / disease.visible;

export function rIn(scene: Scene, country: number): number {
  const cuts = cutsIn(scene, country, impliedIn(scene, country));
  return uncheckedIn(scene, country) * susceptibleShare(scene, country) * leftBy(cuts);
}

/** How a figure that grows steadily compares with its average over the last `days`. */
const leadOver = (growth: number, days: number) => Math.max(0.4, 1 + growth * days);

/** Everyone in the world, as well as the reports can tell. */
export function likelyPeople(world: World): People {
  const scene = sceneOf(world);
  const { disease, reports } = scene;
  const people = peopleWith(zeros);
  for (let country = 0; country < COUNT; country++) {
    people.susceptible[country] = POPULATION[country] * susceptibleShare(scene, country);
    if (reports.alert[country] === 0) continue;
    const growth = growthAt(disease, rIn(scene, country));
    const delay = reportDaysIn(scene, country);
    const settling = impliedIn(scene, country) * leadOver(growth, 1 / REPORTS.smoothing);
    const onsets = Math.min(
      settling * leadOver(growth, delay),
      people.susceptible[country] / (2 * disease.latentDays),
    );
    people.onsets[country] = onsets;
    people.unreported[country] = settling * delay;
    people.exposed[country] = onsets * disease.latentDays;
    people.infectious[country] =
      (onsets * disease.infectiousDays) / leadOver(growth, disease.infectiousDays);
    people.ill[country] = (reports.load[country] / 10) * bedsIn(scene, country);
    people.caught[country] = reports.impliedCases[country] / disease.visible + onsets;
    people.recovered[country] = Math.min(
      reports.impliedCases[country] / disease.visible,
      POPULATION[country] - people.susceptible[country],
    );
    people.susceptible[country] -= people.exposed[country];
  }
  return people;
}

export const SLICES = ['immunity', 'fear', 'teams', 'tracing', 'masks', 'distancing'] as const;
export type Slice = (typeof SLICES)[number];

/** R over some countries, weighted by their cases, with what each thing takes off it in turn. */
export function slicesOf(world: World, countries: readonly number[]) {
  const scene = sceneOf(world);
  const hasCases = countries.some((country) => world.reports.alert[country] > 0);
  const weights = countries.map((at) => (hasCases ? impliedIn(world, at) + 1e-9 : POPULATION[at]));
  const whole = sum(weights);
  const slices = { immunity: 0, fear: 0, teams: 0, tracing: 0, masks: 0, distancing: 0 };
  let r = 0;
  countries.forEach((country, index) => {
    const cuts: Cuts = cutsIn(scene, country, impliedIn(world, country));
    let left = (uncheckedIn(scene, country) * weights[index]) / whole;
    for (const slice of SLICES) {
      const cut = slice === 'immunity' ? 1 - susceptibleShare(scene, country) : cuts[slice];
      slices[slice] += left * cut;
      left *= 1 - cut;
    }
    r += left;
  });
  return { r, slices, unchecked: r + sum(Object.values(slices)) };
}

/** The new cases a day that would keep the hospitals of some countries just full. */
export function casesThatFill(world: World, countries: readonly number[]): number {
  const scene = sceneOf(world);
  const beds = sum(countries.map((country) => bedsIn(scene, country)));
  return beds / (HOSPITALS.stayDays * graveShare(world.disease));
}
