import { useEffect, useState } from 'react';
import { messageOf } from '../../../../engine/parse';
import { toast } from '../../../../ui/toast';
import { workerJob } from '../../../../ui/workerJob';
import { ODDS_RUNS } from '../../data/limits';
import type { playTrial, Trial } from '../../rules/odds';
import type { OutbreakRun } from '../again';
import { useLiveRun, useRun } from '../hooks';

interface Odds {
  /** The run as it stood when they were asked for. */
  asked: OutbreakRun;
  isFresh: boolean;
  trials: Trial[];
  isRunning: boolean;
}

/** By a run's setup, so that they outlast a look at another screen. */
const remembered = new WeakMap<object, Odds | undefined>();

/** Plays trials in a worker. Cancelling keeps those that have finished. */
export function useOdds() {
  const live = useLiveRun();
  const { setup } = live.get();
  const [odds, setOdds] = useState(remembered.get(setup));
  useEffect(() => void remembered.set(setup, odds), [setup, odds]);
  const stop = () => setOdds((old) => old && { ...old, isRunning: false });

  const { asked, isFresh = false } = odds ?? {};
  const isOutdated = useRun((run) => asked !== undefined && hasChanged(asked, run, isFresh));
  const isRunning = odds?.isRunning && !isOutdated;
  useEffect(() => {
    if (!asked || !isRunning) return;
    const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    const { result, cancel } = workerJob<typeof playTrial, unknown>(worker, async (play) => {
      for (let run = remembered.get(setup)?.trials.length ?? 0; run < ODDS_RUNS; run++) {
        const trial = await play(asked.state, isFresh, `${asked.seed} odds ${run}`);
        setOdds((old) => old && { ...old, trials: [...old.trials, trial] });
      }
    });
    result.catch((error) => toast(messageOf(error), 'problem')).finally(stop);
    return cancel;
  }, [setup, asked, isFresh, isRunning]);

  return {
    odds: isOutdated ? undefined : odds,
    isOutdated,
    ask: (fromFresh: boolean) =>
      setOdds({ asked: live.get(), isFresh: fromFresh, trials: [], isRunning: true }),
    cancel: stop,
  };
}

/** Turns alone change nothing, as the odds say which turn they are from. */
const hasChanged = (asked: OutbreakRun, run: OutbreakRun, isFresh: boolean) =>
  isFresh
    ? asked.state.settings !== run.state.settings
    : asked.log.at(-1) !== run.log.at(-1) || asked.ticks > run.ticks;
