import type { Remote } from 'comlink';
import { useWorkerAnswer } from '../../../ui/useWorkerAnswer';
import type { Analyst } from './analyst.worker';

export const startAnalyst = () =>
  new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' });

export const useAnalysis = <Answer>(
  key: string | undefined,
  ask: (analyst: Remote<Analyst>) => Promise<Answer>,
) => useWorkerAnswer<Analyst, Answer>(startAnalyst, key, ask);
