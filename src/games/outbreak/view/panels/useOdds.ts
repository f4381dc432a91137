import { useEffect, useState } from 'react';
import { messageOf } from '../../../../engine/parse';
import { toast } from '../../../../ui/toast';
import { workerJob } from '../../../../ui/workerJob';
import { ODDS_RUNS } from '../../data/limits';
import type { playTrial, Trial } from '../../rules/odds';
import type { State } from '../../rules/state';

interface Question {
  state: State;
  isFresh: boolean;
  seed: string;
}

/** Plays the trials of a question in a worker. Cancelling keeps those that have finished. */
export function useOdds() {
  const [question, setQuestion] = useState<Question>();
  const [isRunning, setRunning] = useState(false);
  const [trials, setTrials] = useState<Trial[]>([]);

  useEffect(() => {
    if (!question || !isRunning) return;
    const { state, isFresh, seed } = question;
    const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    const { result, cancel } = workerJob<typeof playTrial, unknown>(worker, async (play) => {
      for (let run = 0; run < ODDS_RUNS; run++) {
        const trial = await play(state, isFresh, `${seed} ${run}`);
        setTrials((earlier) => [...earlier, trial]);
      }
    });
    result.catch((error) => toast(messageOf(error), 'problem')).finally(() => setRunning(false));
    return cancel;
  }, [question, isRunning]);

  function ask(next: Question) {
    setQuestion(next);
    setTrials([]);
    setRunning(true);
  }
  return { question, trials, isRunning, ask, cancel: () => setRunning(false) };
}
