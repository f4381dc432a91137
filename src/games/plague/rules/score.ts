import { clamp } from '../../../engine/numbers';
import { COUNTRIES } from '../../../world/countries';
import { editionOf } from '../data/editions';
import { progressToGoal } from './model/ending';
import { totalsOf } from './model/totals';
import type { State } from './state';

/** Most of the points are for how far the disease got, so one survivor costs little. */
export function scoreOf({ world, cure }: State) {
  const { scoring, difficulties } = editionOf({ world });
  const { quickDays, slowDays, grades } = scoring;
  const won = Number(world.ending === 'goal');
  const speed = clamp((slowDays - world.day) / (slowDays - quickDays), 0, 1);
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
    grade: Object.entries(grades).find(([, least]) => points >= least)?.[0] ?? 'E',
    total: Math.floor(points * difficulties[world.difficulty].score),
  };
}

export const starsOf = ({ world: { scenario, ending, day } }: State) =>
  scenario && ending === 'goal' ? 1 + scenario.starDays.filter((limit) => day <= limit).length : 0;
