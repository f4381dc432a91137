import { useEffect, useMemo, useState } from 'react';
import { usePrefersStillness } from '../../../../ui/useMedia';
import { COUNTRIES } from '../../../../world/countries';
import { isExtinct } from '../../advice/lastLights';
import { useGame } from '../hooks';

const STEPS = 20;
const STEP_MS = 170;
/** A pause on the finished map before the result covers it. */
const LAST_LOOK_STEPS = 6;

const BY_WEALTH = [...COUNTRIES.keys()].sort((a, b) => COUNTRIES[b].wealth - COUNTRIES[a].wealth);

/** After the end. A finished cure spreads over the map, from the richest survivors to the poorest. */
export function useEpilogue() {
  const world = useGame((state) => (state.world.ending ? state.world : undefined));
  const lastStep = LAST_LOOK_STEPS + (world?.ending === 'cured' ? STEPS : 0);
  // A game that is opened already over goes straight to its result.
  const [step, setStep] = useState(world ? lastStep : 0);
  const isStill = usePrefersStillness();
  const [hasRecapped, setRecapped] = useState(world !== undefined);
  const isDark = useGame(isExtinct) && !hasRecapped;
  const wantsRecap = !hasRecapped && !isStill;
  const isPlaying = world !== undefined && step < lastStep;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => setStep((now) => now + 1), STEP_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  return useMemo(() => {
    const survivors =
      world?.ending === 'cured'
        ? BY_WEALTH.filter((country) => world.dead[country] < COUNTRIES[country].population)
        : [];
    return {
      cured: new Set(survivors.slice(0, Math.ceil((survivors.length * step) / STEPS))),
      isDeploying: isPlaying && world.ending === 'cured',
      isRecapping: world !== undefined && !isPlaying && wantsRecap,
      isDark,
      isDone: world !== undefined && !isPlaying && !wantsRecap && !isDark,
      skip() {
        setStep(lastStep);
        setRecapped(true);
      },
    };
  }, [world, step, isPlaying, lastStep, wantsRecap, isDark]);
}

export type Epilogue = ReturnType<typeof useEpilogue>;
