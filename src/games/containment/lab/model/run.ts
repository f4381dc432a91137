import * as v from 'valibot';
import type { Random } from '../../../../engine/dice';
import { range, sum } from '../../../../engine/numbers';
import { diseaseSchema, type Disease } from '../../data/diseases';
import { EFFECT } from '../../data/orders';
import { binomial, expected, type Draw } from '../../rules/model/chance';
import { passDay, peopleWith } from '../../rules/model/illness';
import { traceableShare } from '../../rules/model/scene';
import { bedsOf, firstCasesOf, LAB_TERMS, type Settings } from './settings';

/** Everyone is in exactly one of these. */
export const GROUPS = [
  'susceptible',
  'exposed',
  'infectious',
  'ill',
  'recovered',
  'vaccinated',
  'dead',
] as const;
export type Curve = (typeof GROUPS)[number] | 'caught';
export type Day = Record<Curve, number>;

/** Half an hour for the average run, and two hours where a hundred must be played. */
const PARTS = { average: 48, chance: 12 };

/** With fewer cases than this, the nearest whole number is nobody. */
const NOBODY = 0.5;

const diseaseOf = (settings: Settings): Disease => ({
  ...v.parse(diseaseSchema, {
    r0: 0,
    latentDays: 1,
    infectiousDays: 1,
    fatality: settings.fatality / 100,
    stealth: settings.stealth / 100,
  }),
  latentDays: settings.latent,
  infectiousDays: settings.infectious,
  waning: -Math.log(1 - settings.waning / 100),
});

/** What the orders leave of the spread. Everyone complies at once, and too many cases swamp the tracers. */
function shareLeft(
  { cut, masks, distancing, tracing, population }: Settings,
  disease: Disease,
  cases: number,
) {
  const load = (LAB_TERMS.tracingLoad[tracing] * population) / 1e6;
  const coping = cases > load ? load / cases : 1;
  return (
    (1 - cut / 100) *
    (1 - EFFECT.masks[masks]) *
    (1 - LAB_TERMS.distancingCut[distancing]) *
    (1 - LAB_TERMS.tracingCut[tracing] * traceableShare(disease, LAB_TERMS) * coping)
  );
}

/** Place 0 holds those who would spread it, and place 1 the rest. */
function townOf(settings: Settings, spreading: number, draw: Draw) {
  const { population } = settings;
  const people = peopleWith(() => new Float64Array(2));
  const infected = firstCasesOf(settings);
  const vaccinated = Math.min(
    population - infected,
    Math.round((population * settings.immune) / 100),
  );
  const groups = {
    infectious: infected,
    vaccinated,
    susceptible: population - infected - vaccinated,
  };
  for (const [group, count] of Object.entries(groups) as [keyof typeof groups, number][]) {
    const spreaders = draw(count, spreading);
    people[group].set([spreaders, count - spreaders]);
  }
  people.caught.set(people.infectious);
  return people;
}

const both = (column: Float64Array) => column[0] + column[1];

function move(from: Float64Array, to: Float64Array, place: number, count: number) {
  from[place] -= count;
  to[place] += count;
}

/** Each day of one well-mixed town, by the game's own step. With no dice, chance is averaged out. */
export function runOf(settings: Settings, random?: Random): Day[] {
  const { population, from, until } = settings;
  const [draw, parts, spreading] = random
    ? [binomial(random), PARTS.chance, settings.spreaders / 100]
    : [expected, PARTS.average, 1];
  const disease = diseaseOf(settings);
  const people = townOf(settings, spreading, draw);
  const { susceptible, exposed, infectious, ill, recovered, vaccinated, dead, caught } = people;
  const [beds, places] = [bedsOf(settings), spreading < 1 ? 2 : 1];

  function passPart(day: number) {
    const left =
      day >= from && day < until
        ? shareLeft(settings, disease, both(infectious) / settings.infectious)
        : 1;
    const force =
      (settings.r0 * left * infectious[0]) / (spreading * settings.infectious * population * parts);
    const danger = both(ill) > beds ? 1 + (settings.overflow - 1) * (1 - beds / both(ill)) : 1;
    const doses = day >= settings.campaign ? (settings.doses * population) / (100 * parts) : 0;
    const reach = doses && Math.min(1, doses / both(susceptible));
    for (let place = 0; place < places; place++) {
      passDay(people, place, disease, force, danger, draw, parts);
      if (settings.latent === 0) move(exposed, infectious, place, exposed[place]);
      move(vaccinated, susceptible, place, draw(vaccinated[place], disease.waning / (365 * parts)));
      move(susceptible, vaccinated, place, draw(susceptible[place], reach));
    }
    if (both(exposed) + both(infectious) < NOBODY)
      for (const cases of [exposed, infectious]) move(cases, recovered, 0, cases[0]);
  }

  return range(settings.days + 1).map((day) => {
    for (let part = 0; day > 0 && part < parts; part++) passPart(day - 1);
    return {
      susceptible: both(susceptible),
      exposed: both(exposed),
      infectious: both(infectious),
      ill: both(ill),
      recovered: both(recovered),
      vaccinated: both(vaccinated),
      dead: both(dead),
      caught: both(caught),
    };
  });
}

export const lastOf = (days: Day[]) => days[days.length - 1];

export function peakOf(days: Day[], curve: Curve = 'infectious') {
  const day = days.reduce((best, one, index) => (one[curve] > days[best][curve] ? index : best), 0);
  return { day, people: days[day][curve], isStillRising: day === days.length - 1 };
}

/** The first day with no cases, if there is one. */
export function endOf(days: Day[]) {
  const day = days.findIndex(({ exposed, infectious }) => exposed + infectious === 0);
  return day < 0 ? undefined : day;
}

/** Whole numbers in these proportions that add up to `total`. */
export function apportion(sizes: number[], total: number): number[] {
  const exact = sizes.map((size) => (Math.max(0, size) * total) / sum(sizes));
  const whole = exact.map(Math.floor);
  const byRemainder = [...exact.keys()].sort((a, b) => (exact[b] % 1) - (exact[a] % 1));
  for (const index of byRemainder.slice(0, total - sum(whole))) whole[index]++;
  return whole;
}
