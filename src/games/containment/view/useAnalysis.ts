import { wrap, type Remote } from 'comlink';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Analyst } from './analyst.worker';

/**
 * The latest answer from a worker, asked again whenever `key` changes. Questions that come while it
 * is busy are dropped, all but the last.
 */
export function useAnalysis<Answer>(
  key: string,
  ask: (analyst: Remote<Analyst>) => Promise<Answer>,
) {
  const [answered, setAnswered] = useState<{ key: string; answer: Answer }>();
  const [hasFailed, setFailed] = useState(false);
  const desk = useRef<{ analyst: Remote<Analyst>; isBusy: boolean }>(null);
  const askNow = useEffectEvent(ask);

  useEffect(() => {
    const worker = new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setFailed(true);
    desk.current = { analyst: wrap<Analyst>(worker), isBusy: false };
    return () => worker.terminate();
  }, []);

  useEffect(() => {
    const at = desk.current;
    if (!at || at.isBusy || answered?.key === key) return;
    at.isBusy = true;
    askNow(at.analyst).then(
      (answer) => {
        at.isBusy = false;
        setAnswered({ key, answer });
      },
      () => setFailed(true),
    );
  }, [key, answered]);

  return { answer: answered?.answer, isFresh: answered?.key === key, hasFailed };
}
