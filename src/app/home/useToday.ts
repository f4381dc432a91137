import { useSyncExternalStore } from 'react';
import { today } from '../../platform/today';

/** A timer set for midnight would run late in a computer that has slept. */
const LOOK_EVERY_MS = 10_000;

function subscribe(onChange: () => void) {
  const timer = setInterval(onChange, LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

export const useToday = () => useSyncExternalStore(subscribe, today);
