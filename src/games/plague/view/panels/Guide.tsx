import { useState } from 'react';
import { useClock } from '../../../../shell/hooks';
import { updateSingleton } from '../../../../saves/items';
import { useSingleton } from '../../../../saves/useStored';
import { Button } from '../../../../ui/Button';
import { Caption } from '../../../../ui/layout';
import { optionsFormat } from '../../formats';
import { totalsOf } from '../../rules/model/totals';
import type { State } from '../../rules/state';
import { useGame } from '../hooks';
import styles from './panels.module.css';

interface Doings {
  state: State;
  speed: number;
  hasLookedAround: boolean;
}

/** Each step ends when the player does the thing, or moves on. One that is not due yet waits unseen. */
const STEPS: { text: string; isDue?(doings: Doings): boolean; isDone?(doings: Doings): boolean }[] =
  [
    {
      text: 'You have one patient. Tap a bubble before its ring runs out: it pays DNA.',
      isDone: ({ state }) => state.disease.bubblesPopped > 0,
    },
    {
      text: 'Tap the amber DNA button and evolve a trait. Droplets get you onto planes.',
      isDone: ({ state }) => state.history.changes.some(({ kind }) => kind === 'evolved'),
    },
    {
      text: 'Tap another country. Its card gives your chance of getting in, and the way.',
      isDone: ({ hasLookedAround }) => hasLookedAround,
    },
    {
      text: 'Early days are quiet. Speed up with the double arrow, and keep popping and evolving.',
      isDone: ({ speed }) => speed > 1,
    },
    {
      text: 'You are abroad. Cold, heat and good doctors slow you: see the cards, then Abilities.',
      isDue: ({ state }) => state.world.arrivals.length >= 5,
    },
    {
      text: 'They have noticed. Tap the cure meter to see how long you have. Blue bubbles set it back.',
      isDue: ({ state }) => state.cure.start !== null,
    },
    {
      text: 'Tap the totals to find the last healthy countries. Once you are in them all, turn lethal.',
      isDue: ({ state }) => totalsOf(state.world).caughtShare > 0.6,
    },
  ];

const endGuide = () =>
  void updateSingleton(optionsFormat, (options) => ({ ...options, guide: false }));

export function Guide({ hasLookedAround }: { hasLookedAround: boolean }) {
  const isOn = useSingleton(optionsFormat)?.guide;
  const { speed } = useClock();
  const [from, setFrom] = useState(0);
  const step = useGame((state) => {
    const doings = { state, speed, hasLookedAround };
    // Advice whose moment has come goes ahead of a step that the player has ignored.
    const first = Math.max(
      from,
      STEPS.findLastIndex(({ isDue }) => isDue?.(doings)),
    );
    const next = STEPS.findIndex(({ isDone }, index) => index >= first && !isDone?.(doings));
    return isOn && next >= 0 && !state.world.ending && (STEPS[next].isDue?.(doings) ?? true)
      ? next
      : undefined;
  });
  if (step === undefined) return null;
  // Slowing down again must not bring an earlier step back.
  if (step > from) setFrom(step);

  const isLast = step === STEPS.length - 1;
  return (
    <section aria-label="Guide" className={styles.guide} data-covers-map>
      <div role="status">
        <Caption>
          Guide · {step + 1} of {STEPS.length}
        </Caption>
        {STEPS[step].text}
      </div>
      {!STEPS[step].isDone && (
        <Button kind="primary" onClick={isLast ? endGuide : () => setFrom(step + 1)}>
          Got it
        </Button>
      )}
      {!isLast && (
        <Button kind="quiet" aria-label="Skip guide" onClick={endGuide}>
          Skip
        </Button>
      )}
    </section>
  );
}
