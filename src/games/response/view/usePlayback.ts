import { useEffect, useMemo, useState } from 'react';
import { playSound, type Cue } from '../../../platform/sound';
import { withBlows } from '../rules/blows';
import { isBlow, type Blow, type State } from '../rules/state';

const STEP_MS: Record<Blow['kind'], number> = {
  infect: 750,
  shield: 900,
  outbreak: 1100,
  surge: 1400,
};
const SPILL_MS = 420;
const CUES: Record<Blow['kind'], Cue> = {
  infect: 'bad',
  shield: 'tap',
  outbreak: 'boom',
  surge: 'zap',
};

export const blowsOfTurn = ({ log }: State, turn: number) =>
  log.flatMap((entry) => (entry.turn === turn && isBlow(entry.what) ? [entry.what] : []));

/** Shows an infection phase, which the rules have already played whole, one blow at a time. */
export function usePlayback(state: State) {
  const [phase, setPhase] = useState<{ before: State; step: number }>();

  const frame = useMemo(() => {
    if (!phase) return undefined;
    const { before, step } = phase;
    const blows = blowsOfTurn(state, before.turn);
    if (step >= blows.length) return undefined;
    const seen = blows.slice(0, step + 1);
    const log = [...before.log, ...seen.map((what) => ({ turn: before.turn, what }))];
    return { shown: { ...withBlows(before, seen), log }, blow: blows[step] };
  }, [phase, state]);

  useEffect(() => {
    if (!phase || !frame) return;
    const { kind, from } = frame.blow;
    playSound(CUES[kind]);
    const wait = from && kind === 'infect' ? SPILL_MS : STEP_MS[kind];
    const timer = setTimeout(() => setPhase({ ...phase, step: phase.step + 1 }), wait);
    return () => clearTimeout(timer);
  }, [phase, frame]);

  return {
    shown: frame?.shown ?? state,
    blow: frame?.blow,
    begin: (before: State) => setPhase({ before, step: 0 }),
    skip: () => setPhase(undefined),
  };
}
