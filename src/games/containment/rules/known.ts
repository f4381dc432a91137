import * as v from 'valibot';
import { clamp, sum } from '../../../engine/numbers';
import { VARIANTS } from '../data/balance';
import { diseaseSchema, type Disease } from '../data/diseases';
import { cluesOf, type Clue } from './duel/moves';
import type { World } from './model/scene';
import { remembered } from './remembered';
import { FIGURES, type Figure, type State } from './state';

export type Range = [low: number, high: number];

/** All that the player knows. As a `World`, its disease is the best estimate. */
export interface Known extends World, Omit<State, 'truth'> {
  ranges: Record<Figure, Range>;
  /** In a duel, the traces of the disease's moves. */
  clues: Clue[];
}

/**
 * Before any study, an estimate may be out by up to 1 + `doubt` times, within these bounds. Any
 * multiple of 0 is 0, so the range of a figure that may be 0 is taken with `slack` added.
 */
const UNSTUDIED: Record<Figure, { doubt: number; bounds: Range; slack?: number }> = {
  r0: { doubt: 0.45, bounds: [0, 30] },
  fatality: { doubt: 3, bounds: [0, 1] },
  stealth: { doubt: 1.5, bounds: [0, 1] },
  visible: { doubt: 0.8, bounds: [0.05, 1] },
  latentDays: { doubt: 0.5, bounds: [1, 60] },
  infectiousDays: { doubt: 0.5, bounds: [1, 60] },
  seasonality: { doubt: 1, bounds: [0, 0.5] },
  waning: { doubt: 2, bounds: [0, 12], slack: 0.15 },
};

/** For the figures that nobody estimates. */
const USUAL = v.parse(diseaseSchema, { r0: 1, latentDays: 1, infectiousDays: 1, fatality: 0 });

function read({ truth, ...open }: State): Known {
  const disease: Disease = { ...USUAL, immune: truth.disease.immune };
  const ranges = {} as Known['ranges'];
  for (const figure of FIGURES) {
    const { doubt, bounds, slack = 0 } = UNSTUDIED[figure];
    const width = doubt * (1 - open.agency.study);
    const error = truth.errors[figure] * width;
    const skew = error < 0 ? 1 / (1 - error) : 1 + error;
    const middle = (truth.disease[figure] + slack) * skew;
    const high = Math.max(middle * (1 + width) - slack, slack * width);
    disease[figure] = clamp(truth.disease[figure] * skew, ...bounds);
    ranges[figure] = [clamp(middle / (1 + width) - slack, ...bounds), clamp(high, ...bounds)];
  }
  const variants = truth.variants.filter(({ day }) => day + VARIANTS.hiddenDays <= open.day);
  return { ...open, disease, ranges, variants, clues: cluesOf(open.day, truth.rival) };
}

/** The one way in which screens, forecasts and bots see a game in progress. */
export const knownOf = remembered(read);

export const trueDeadIn = ({ ending, truth }: State) =>
  ending ? sum(truth.people.dead) : undefined;
