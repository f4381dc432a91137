import type { Status } from '../../../engine/rules';
import { SHOT_LIMITS, STAR_ALLOWANCE, TICKS_PER_SECOND } from '../data/balance';
import { TIME_LIMITS, WIN_MULTIPLIER } from '../data/balance';
import { coloursOn } from './grid';
import type { State } from './schemas';

export function statusOf({ lostTo, grid }: State): Status {
  if (lostTo) return 'lost';
  return coloursOn(grid).length === 0 ? 'won' : 'playing';
}

export const secondsPlayed = (state: State) => Math.floor(state.ticksPlayed / TICKS_PER_SECOND);

function remainder(limit: { allowed: number; bonus: number }, used: number) {
  const left = Math.max(0, limit.allowed - used);
  return { left, bonus: left * limit.bonus };
}

/** Nothing when that limit is off. */
export const spareShots = ({ shotLimit, magazine }: State) =>
  shotLimit === 'off' ? undefined : remainder(SHOT_LIMITS[shotLimit], magazine.fired);
export const spareSeconds = (state: State) =>
  state.timeLimit === 'off'
    ? undefined
    : remainder(TIME_LIMITS[state.timeLimit], secondsPlayed(state));

export function scoreOf(state: State): number {
  const status = statusOf(state);
  if (status === 'playing') return state.points;
  const total = state.points + (spareShots(state)?.bonus ?? 0) + (spareSeconds(state)?.bonus ?? 0);
  return status === 'won' ? total * WIN_MULTIPLIER : total;
}

export const shotsForStars = (par: number) => ({
  three: Math.ceil(par * STAR_ALLOWANCE.three),
  two: Math.ceil(par * STAR_ALLOWANCE.two),
});

/** For a win. To clear a level that the solver could not (no par) is worth all three. */
export function starsFor(shots: number, par: number | null): number {
  if (par === null || shots <= shotsForStars(par).three) return 3;
  return shots <= shotsForStars(par).two ? 2 : 1;
}
