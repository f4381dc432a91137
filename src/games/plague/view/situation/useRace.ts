import { sum } from '../../../../engine/numbers';
import { useWorkerAnswer } from '../../../../ui/useWorkerAnswer';
import type { Race } from '../../advice/race';
import { editionOf } from '../../data/editions';
import type { State } from '../../rules/core/state';
import type { Analyst } from '../analyst.worker';
import { useGame, useLiveRun } from '../hooks';
import { startAnalyst } from '../startAnalyst';

/** A rehearsal stands for this many days, unless the player acts. */
const FRESH_FOR_DAYS = 12;

export type TimedRace = Race & { day: number };

/** Changes whenever the race should be rehearsed again. */
const cueOf = ({ world, history, plays, adaptations, cure }: State) =>
  [
    Math.floor(world.day / FRESH_FOR_DAYS),
    history.changes.length,
    sum(Object.values(plays.made)),
    adaptations.taken.length,
    cure.start?.day,
  ].join();

/** The latest rehearsal of the game. A worker plays it out, and the last one shows meanwhile. */
export function useRace(): TimedRace | undefined {
  const run = useLiveRun();
  const cue = useGame((state) =>
    editionOf(state).race && state.cure.start ? cueOf(state) : undefined,
  );
  const { answer, hasFailed } = useWorkerAnswer<Analyst, TimedRace>(
    startAnalyst,
    cue,
    async (analyst) => {
      const { state } = run.get();
      // The rules only add to the history, and copying it all would cost more as the run goes on.
      const history = { ...state.history, pages: state.history.pages.slice(-1) };
      return { ...(await analyst.rehearse({ ...state, history })), day: state.world.day };
    },
  );
  return hasFailed ? undefined : answer;
}
