import { useEffect, useState } from 'react';

const MOVES_PER_SECOND = 2.5;
/** A run with a clock plays at its own pace, or faster if that would take longer than this. */
const LONGEST_SECONDS = 20;
const MOST_FRAMES_PER_SECOND = 30;

/** The moment that the player has asked for. Playing moves it on once `shown` has caught up. */
export function usePlayback(last: number, first: number, tickMs?: number) {
  const [moment, setMoment] = useState(first);
  const [wantsToPlay, setWantsToPlay] = useState(first < last);
  const isPlaying = wantsToPlay && moment < last;
  const pace = tickMs ? Math.max(1000 / tickMs, last / LONGEST_SECONDS) : MOVES_PER_SECOND;
  return {
    moment,
    isPlaying,
    pace,
    advance: setMoment,
    jumpTo(wanted: number) {
      setWantsToPlay(false);
      setMoment(Math.min(last, Math.max(0, wanted)));
    },
    toggle() {
      if (moment === last) setMoment(0);
      setWantsToPlay(!isPlaying);
    },
  };
}

export type Playback = ReturnType<typeof usePlayback>;

export function useAdvance({ moment, pace, advance }: Playback, last: number, isReady: boolean) {
  useEffect(() => {
    if (!isReady) return;
    const step = Math.ceil(pace / MOST_FRAMES_PER_SECOND);
    const timer = setTimeout(() => advance(Math.min(last, moment + step)), (1000 * step) / pace);
    return () => clearTimeout(timer);
  }, [isReady, moment, pace, last, advance]);
}
