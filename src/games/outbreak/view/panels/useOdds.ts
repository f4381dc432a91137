import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { toast } from '../../../../ui/toast';
import { ODDS_RUNS } from '../../data/limits';
import type { playTrial, Trial } from '../../rules/odds';
import type { State } from '../../rules/state';

export interface Question {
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
    const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    const play = wrap<typeof playTrial>(worker);
    function fail() {
      toast('The odds could not be worked out. Reload and try again.', 'problem');
      setRunning(false);
    }
    async function playAll({ state, isFresh, seed }: Question) {
      for (let run = 0; run < ODDS_RUNS; run++) {
        const trial = await play(state, isFresh, `${seed} ${run}`);
        setTrials((earlier) => [...earlier, trial]);
      }
      setRunning(false);
    }
    worker.onerror = fail;
    playAll(question).catch(fail);
    return () => worker.terminate();
  }, [question, isRunning]);

  function ask(next: Question) {
    setQuestion(next);
    setTrials([]);
    setRunning(true);
  }
  return { question, trials, isRunning, ask, cancel: () => setRunning(false) };
}
