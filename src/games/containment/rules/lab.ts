import { range } from '../../../engine/numbers';
import type { Disease } from '../data/diseases';
import { EFFECT } from '../data/orders';
import { expected } from './model/chance';
import { passMixedDay, peopleWith } from './model/illness';
import { traceableShare } from './model/scene';
import { settle } from './start';

export const LAB = { population: 1_000_000, infected: 10, days: 730 };
export const LAB_ORDERS = ['tracing', 'masks', 'distancing'] as const;

export interface Trial {
  disease: Disease;
  levels: Record<(typeof LAB_ORDERS)[number], number>;
  /** The orders hold from one day until the other. */
  from: number;
  until: number;
}

/** Everyone complies at once, and tracers are swamped as they are in a country of this size. */
function shareLeft({ disease, levels }: Trial, cases: number): number {
  const load = (EFFECT.tracingLoad[levels.tracing] * LAB.population) / 1e6;
  const coping = cases > load ? load / cases : 1;
  return (
    (1 - EFFECT.masks[levels.masks]) *
    (1 - EFFECT.distancing[levels.distancing]) *
    (1 - EFFECT.tracing[levels.tracing] * traceableShare(disease) * coping)
  );
}

/** Each day of one well-mixed people, by the game's own step with chance averaged out. */
export function runTrial(trial: Trial) {
  const { disease, from, until } = trial;
  const people = peopleWith(() => new Float64Array(1));
  settle(people, 0, { ...LAB, immune: disease.immune });
  return range(LAB.days + 1).map((day) => {
    const cases = people.infectious[0] / disease.infectiousDays;
    const r = disease.r0 * (day >= from && day < until ? shareLeft(trial, cases) : 1);
    if (day > 0) passMixedDay(people, 0, LAB.population, disease, r, expected);
    return {
      day,
      susceptible: people.susceptible[0],
      exposed: people.exposed[0],
      infectious: people.infectious[0],
      ill: people.ill[0],
      immune: people.recovered[0] + people.vaccinated[0],
      dead: people.dead[0],
      caught: people.caught[0],
    };
  });
}
export type LabDay = ReturnType<typeof runTrial>[number];
