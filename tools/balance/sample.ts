import { range } from '../../src/engine/numbers';
import { NEWEST } from '../../src/games/plague/data/editions';
import { progressBar } from '../sim/progress';
import { measure, type Trial } from './measure';

export interface Sample {
  runs: number;
  seed: string;
  generations: number;
}

/** Side questions get this share of the runs that each cell of the main table gets. */
const SIDE_SHARE = 0.25;

export function play({ runs, seed }: Sample, bot: string, setup: object, orders?: Trial['orders']) {
  const advance = progressBar(runs);
  return range(runs).map((index) => {
    advance();
    return measure({ bot, setup: { edition: NEWEST, ...setup }, seed: `${seed}-${index}`, orders });
  });
}

export const side = (sample: Sample) => ({ ...sample, runs: Math.ceil(sample.runs * SIDE_SHARE) });

export function show(title: string, rows: object) {
  console.log(title);
  console.table(rows);
}
