import { clamp } from '../../../engine/numbers';
import { COUNTRIES } from '../../../world/countries';
import { editionOf } from '../data/editions';
import { progressToGoal } from './model/ending';
import { airRoutesOf } from './model/outlook';
import { recordedDays } from './model/record';
import { totalsOf } from './model/totals';
import { specialPlagueOf } from './specialPlagues';
import type { State } from './state';

/** Setbacks can leave the cure far below where it once stood. */
export const peakOfCure = ({ cure, history }: State) =>
  recordedDays(history).reduce((peak, day) => Math.max(peak, day.cure), cure.progress);

/** The points of a sound win from this setup, where the edition grades against one. */
function parOf({ world, disease }: State): number | undefined {
  const { par } = editionOf({ world });
  if (!par) return;
  const remoteness = 1 / (1 + airRoutesOf(world.arrivals[0].country) / par.halfRemoteRoutes);
  return Math.round(
    par.points[world.difficulty] - par.pathogens[disease.pathogen] - par.remoteStart * remoteness,
  );
}

/** Most of the points are for how far the disease got, so one survivor costs little. */
export function scoreOf(state: State) {
  const { world, cure } = state;
  const { scoring, difficulties, par: hasPar } = editionOf({ world });
  const { quickDays, slowDays, grades } = scoring;
  const won = Number(world.ending === 'goal');
  const speed = clamp((slowDays - world.day) / (slowDays - quickDays), 0, 1);
  const waste = specialPlagueOf(state)?.waste?.(state) ?? 0;
  const parts = {
    goal: Math.floor(4000 * progressToGoal(state) * (1 - waste / 2)),
    infected: Math.floor(2000 * totalsOf(world).caughtShare),
    countries: Math.floor((1000 * world.arrivals.length) / COUNTRIES.length),
    victory: 1000 * won,
    speed: Math.floor(1200 * speed * won),
    cure: won && Math.floor(8 * (100 - (hasPar ? peakOfCure(state) : cure.progress))),
  };
  const points = Object.values(parts).reduce((total, part) => total + part);
  const par = parOf(state);
  return {
    parts,
    points,
    par,
    grade: Object.entries(grades).find(([, least]) => points >= least * (par ?? 1))?.[0] ?? 'E',
    total: Math.floor(points * difficulties[world.difficulty].score),
  };
}

export const starsOf = ({ world: { scenario, ending, day } }: State) =>
  scenario && ending === 'goal' ? 1 + scenario.starDays.filter((limit) => day <= limit).length : 0;
