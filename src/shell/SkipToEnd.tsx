import { SkipForward } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'react-redux';
import { isOver } from '../engine/run';
import type { Work } from '../engine/timeline';
import { inSlices } from '../platform/slices';
import { ticked } from '../store/run';
import type { RootState } from '../store/store';
import { Button } from '../ui/Button';
import { waitForPause } from '../ui/waitForPause';
import { useClockHold } from './hooks';
import { useSession } from './session';
import { FINALE } from './words';

/** For a result that is settled: plays the remaining days as fast as they can be worked out. */
export function SkipToEnd() {
  const { rules } = useSession().game;
  const store = useStore<RootState>();
  const [isSkipping, setSkipping] = useState(false);
  useClockHold(isSkipping);
  useEffect(() => {
    if (!isSkipping) return;
    function* days(): Work<void> {
      for (let run = store.getState().run; run && !isOver(rules, run); run = store.getState().run) {
        store.dispatch(ticked());
        yield 0;
      }
    }
    const skipping = new AbortController();
    void inSlices(days(), skipping.signal);
    return () => skipping.abort();
  }, [isSkipping, rules, store]);
  return (
    <Button
      ref={waitForPause}
      icon={SkipForward}
      aria-busy={isSkipping}
      onClick={() => setSkipping(true)}
    >
      {FINALE.skipToEnd()}
    </Button>
  );
}
