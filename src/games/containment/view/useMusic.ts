import { useEffect } from 'react';
import { clamp, sum } from '../../../engine/numbers';
import { playMusic, type Mood } from '../../../platform/sound';
import { isWin } from '../rules';
import { knownOf, type Known } from '../rules/known';
import { useLiveRun } from './hooks';

/** The reports of a day that bring the most alarm, as a power of ten. */
const WORST_DAY = 6;

/** It lifts as the reported cases fall. */
function moodOf({ reports, ending }: Known): Mood {
  const cases = sum(reports.rate);
  const size = clamp(Math.log10(1 + cases) / WORST_DAY, 0, 1);
  const hope = ending
    ? Number(isWin(ending))
    : clamp(0.3 + 4 * (1 - cases / (reports.slowRate + 1)), 0, 1);
  return {
    theme: 'containment',
    alarm: ending ? 0 : size * (1 - hope),
    life: ending && !isWin(ending) ? 0.3 : 1,
    hope,
    sickness: size * size,
  };
}

export function useMusic() {
  const run = useLiveRun();
  useEffect(() => playMusic(() => moodOf(knownOf(run.get().state))), [run]);
}
