import { clamp } from '../../../engine/numbers';
import { COUNTRIES } from '../../../world/countries';
import { DIFFICULTIES } from '../data/difficulties';
import { progressToGoal } from './model/ending';
import { totalsOf } from './model/totals';
import type { State } from './state';

/** The speed bonus is whole up to the first day and gone by the second. */
const QUICK_DAYS = 300;
const SLOW_DAYS = 1000;
const GRADES: [grade: string, leastPoints: number][] = [
  ['S', 9300],
  ['A', 7500],
  ['B', 6000],
  ['C', 4000],
  ['D', 2000],
];

/** Most of the points are for how far the disease got, so one survivor costs little. */
export function scoreOf({ world, cure }: State) {
  const won = Number(world.ending === 'goal');
  const speed = clamp((SLOW_DAYS - world.day) / (SLOW_DAYS - QUICK_DAYS), 0, 1);
  const parts = {
    goal: Math.floor(4000 * progressToGoal(world)),
    infected: Math.floor(2000 * totalsOf(world).caughtShare),
    countries: Math.floor((1000 * world.arrivals.length) / COUNTRIES.length),
    victory: 1000 * won,
    speed: Math.floor(1200 * speed * won),
    cure: Math.floor(8 * (100 - cure.progress) * won),
  };
  const points = Object.values(parts).reduce((total, part) => total + part);
  return {
    parts,
    grade: GRADES.find(([, least]) => points >= least)?.[0] ?? 'E',
    total: Math.floor(points * DIFFICULTIES[world.difficulty].score),
  };
}

export const starsOf = ({ world: { scenario, ending, day } }: State) =>
  scenario && ending === 'goal' ? 1 + scenario.starDays.filter((limit) => day <= limit).length : 0;
