import { useEffect } from 'react';
import { playMusic, type Mood } from '../../../platform/sound';
import type { State } from '../rules/core/state';
import { totalsOf } from '../rules/core/totals';
import { useLiveRun } from './hooks';

/** Sparse while nobody knows, a pulse as the cure comes nearer, and thinner as the lights go out. */
function moodOf({ world, cure }: State): Mood {
  const { caughtShare, deadShare } = totalsOf(world);
  const isCured = world.ending === 'cured';
  return {
    theme: 'plague',
    alarm: cure.start && !world.ending ? Math.min(1, 0.3 + cure.progress / 140 + 2 * deadShare) : 0,
    life: 1 - deadShare,
    hope: Number(isCured),
    sickness: isCured ? 0 : Math.sqrt(caughtShare),
  };
}

export function useMusic() {
  const run = useLiveRun();
  useEffect(() => playMusic(() => moodOf(run.get().state)), [run]);
}
