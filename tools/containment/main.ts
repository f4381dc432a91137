import { parseArgs } from 'node:util';
import { range } from '../../src/engine/numbers';
import type { Figure } from '../bench/figure';
import { measureDuels, measureFixedPlans } from './duels';
import { measureForecasts } from './forecasts';
import { measureOpenings } from './openings';
import { measurePlagues } from './plagues';
import { measureTheory } from './theory';
import { measureArrivals, measureTravel } from './travel';
import { measureDifficulties, measureWins } from './wins';

const MEASURES: Record<string, (seeds: string[]) => Figure[]> = {
  theory: measureTheory,
  travel: measureTravel,
  forecast: measureForecasts,
  wins: measureWins,
  difficulties: measureDifficulties,
  openings: measureOpenings,
  duels: measureDuels,
  plans: measureFixedPlans,
  plagues: measurePlagues,
};

const USAGE = `Usage: npm run balance:containment -- [--runs 100] [--seeds measure] [${Object.keys(MEASURES).join('] [')}]
       npm run balance:containment -- arrivals FILE.csv DISEASE TRUE_ORIGIN [WRONG_ORIGIN…]`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '100' },
    seeds: { type: 'string', default: 'measure' },
  },
});
const isArrivals = positionals[0] === 'arrivals' && positionals.length >= 4;
const chosen = positionals.length > 0 ? positionals : Object.keys(MEASURES);
const isUnderstood = isArrivals || chosen.every((name) => Object.hasOwn(MEASURES, name));
if (!isUnderstood || !/^[1-9]\d{0,4}$/.test(values.runs)) {
  console.error(USAGE);
  process.exit(1);
}

function print(figures: Figure[]) {
  for (const { measure, value, target, holds } of figures) {
    console.log(`${holds ? 'ok  ' : 'MISS'}  ${measure}: ${value} (target: ${target})`);
    if (!holds) process.exitCode = 1;
  }
}

const seeds = range(Number(values.runs)).map((index) => `${values.seeds}-${index}`);
if (isArrivals) print(measureArrivals(seeds, positionals.slice(1)));
else for (const name of chosen) print(MEASURES[name](seeds));
