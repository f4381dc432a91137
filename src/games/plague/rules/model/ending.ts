import { editionOf } from '../../data/editions';
import { EXTINCTION } from '../../data/scenario';
import type { Ending, State, World } from '../state';
import { totalsOf } from './totals';

export const goalOf = (world: World) => world.scenario?.goal ?? EXTINCTION;

/** From 0 to 1. */
export function progressToGoal(world: World): number {
  const { type, percent } = goalOf(world);
  const { deadShare, caughtShare } = totalsOf(world);
  return Math.min(1, ((type === 'kill' ? deadShare : caughtShare) * 100) / percent);
}

/** A scenario's own deadline stands in the place of the edition's. */
const lastDayOf = (world: World) => goalOf(world).byDay ?? editionOf({ world }).cure.lastDay;

export function endingOf(world: World, cure: State['cure']): Ending | null {
  const { unseen } = goalOf(world);
  if (progressToGoal(world) >= 1) return 'goal';
  if (totalsOf(world).infected === 0) return 'burntOut';
  if (cure.progress >= 100) return 'cured';
  if (unseen && cure.start) return 'noticed';
  return world.day >= lastDayOf(world) ? 'outOfTime' : null;
}
