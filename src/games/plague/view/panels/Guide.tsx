import { useState } from 'react';
import { updateSingleton } from '../../../../saves/items';
import { useSingleton } from '../../../../saves/useStored';
import { useClock } from '../../../../shell/hooks';
import { Button } from '../../../../ui/Button';
import { Caption } from '../../../../ui/layout';
import { optionsFormat } from '../../formats';
import { useGame } from '../hooks';
import type { Step } from './guideSteps';
import { nextStep } from './guideSteps';
import styles from './panels.module.css';

const endGuide = () =>
  void updateSingleton(optionsFormat, (options) => ({ ...options, guide: false }));

export function Guide({
  hasLookedAround,
  isHidden,
}: {
  hasLookedAround: boolean;
  isHidden: boolean;
}) {
  const isOn = useSingleton(optionsFormat)?.guide;
  const { speed } = useClock();
  const [seen, setSeen] = useState<Step[]>([]);
  const [hasSpedUp, setSpedUp] = useState(false);
  const [hasLooked, setLooked] = useState(false);
  // Slowing down again, or closing a card, must not bring an earlier step back.
  if (hasLookedAround && !hasLooked) setLooked(true);
  if (speed > 1 && !hasSpedUp) setSpedUp(true);
  const step = useGame((state) =>
    isOn && !state.world.ending
      ? nextStep({ state, hasSpedUp, hasLookedAround: hasLooked }, seen)
      : undefined,
  );
  const text = useGame((state) =>
    typeof step?.text === 'function' ? step.text(state) : step?.text,
  );
  if (!step || isHidden) return null;
  return (
    <section aria-label="Guide" className={styles.guide} data-covers-map>
      <div role="status">
        <Caption>Guide</Caption>
        {text}
      </div>
      {!step.isBasic && (
        <Button kind="primary" onClick={() => setSeen([...seen, step])}>
          Got it
        </Button>
      )}
      <Button kind="quiet" aria-label="Skip guide" onClick={endGuide}>
        Skip
      </Button>
    </section>
  );
}
