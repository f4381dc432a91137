import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../../../../ui/Button';
import { Card } from '../../../../ui/layout';
import { useGame } from '../hooks';
import { TimeLapse } from '../map/TimeLapse';
import styles from '../Play.module.css';

const DURATION_MS = 5000;
const FRAME_MS = 80;

/** The whole run again, in five seconds. */
export function Recap({ onDone }: { onDone: () => void }) {
  const state = useGame((whole) => whole);
  const [share, setShare] = useState(0);
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => {
      const played = (performance.now() - began) / DURATION_MS;
      if (played > 1) finish();
      else setShare(played);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  const day = Math.round(share * state.world.day);
  return (
    <>
      <TimeLapse state={state} tick={day} />
      <Card className={styles.epilogue}>
        How it went: day {day}
        <Button onClick={onDone}>Skip</Button>
      </Card>
    </>
  );
}
