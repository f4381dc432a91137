import { diceFor } from '../../../engine/dice';
import { median } from '../../../engine/numbers';
import type { Status } from '../../../engine/rules';
import { ODDS_TURN_LIMIT } from '../data/limits';
import { start } from './start';
import { statusOf, type State } from './state';
import { step } from './step';

export interface Trial {
  status: Status;
  turns: number;
}

/** Plays on from the present field, or from a fresh one with the same settings. */
export function playTrial(present: State, isFresh: boolean, seed: string): Trial {
  let state = isFresh ? start(present.settings, diceFor(seed, 'start')) : present;
  let turns = 0;
  while (statusOf(state) === 'playing' && turns < ODDS_TURN_LIMIT)
    state = step(state, diceFor(seed, ++turns));
  return { status: statusOf(state), turns };
}

const Z_95 = 1.96;

/** Wilson's 95% interval, which stays honest near 0 and 100%. */
function interval(share: number, count: number): [low: number, high: number] {
  const pull = (Z_95 * Z_95) / count;
  const centre = share + pull / 2;
  const spread = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / count);
  return [
    share === 0 ? 0 : (centre - spread) / (1 + pull),
    share === 1 ? 1 : (centre + spread) / (1 + pull),
  ];
}

export function tally(trials: Trial[], status: Status) {
  const turns = trials.filter((trial) => trial.status === status).map((trial) => trial.turns);
  const share = turns.length / trials.length;
  return {
    runs: turns.length,
    share,
    interval: interval(share, trials.length),
    medianTurns: median(turns),
  };
}

/** Two shares as whole percentages. Rounded apart, 50.5 and 49.5 would total 101. */
export function percentsOf(a: number, b: number): number[] {
  const lesser = Math.round(100 * Math.min(a, b));
  const greater = Math.round(100 * (a + b)) - lesser;
  return a < b ? [lesser, greater] : [greater, lesser];
}
