import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { playSound, type Cue } from '../platform/sound';
import { Button } from '../ui/Button';
import { useKeys } from '../ui/useKeys';
import { usePrefersStillness } from '../ui/useMedia';
import { waitForPause } from '../ui/waitForPause';
import styles from './Finale.module.css';
import { FINALE } from './words';

const STEPS_A_SECOND = 8;
/** The share of its time that the picture moves for. The last line has the rest. */
const MOVING = 0.7;

interface Props {
  seconds: number;
  cue: Cue;
  /** While the picture moves, and once it has stopped. */
  lines: [string, string];
  /** The picture, from 0 to 1. */
  children(along: number): ReactNode;
  onDone(): void;
}

/** A scene that takes the whole screen, before any figure. With reduced motion it is its last picture. */
export function Finale({ seconds, cue, lines, children, onDone }: Props) {
  const last = seconds * STEPS_A_SECOND;
  const [step, setStep] = useState(usePrefersStillness() ? Math.ceil(MOVING * last) : 0);
  const along = Math.min(1, step / (MOVING * last));
  const finish = useEffectEvent(onDone);
  useKeys({ Escape: onDone });
  useEffect(() => playSound(cue), [cue]);
  useEffect(() => {
    const timer = setInterval(() => setStep((now) => now + 1), 1000 / STEPS_A_SECOND);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => void (step >= last && finish()), [step, last]);
  const line = lines[Number(along === 1)];
  return (
    <main className={styles.finale}>
      <div inert>{children(along)}</div>
      <h1 aria-live="polite">
        <span key={line}>{line}</span>
      </h1>
      <Button ref={waitForPause} kind="quiet" onClick={onDone}>
        {FINALE.skip()}
      </Button>
    </main>
  );
}
