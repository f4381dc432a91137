import { sum } from '../../../../engine/numbers';
import { useWorkerAnswer } from '../../../../ui/useWorkerAnswer';
import { editionOf } from '../../data/editions';
import { holdoutsIn } from '../../rules/explain';
import { goalOf } from '../../rules/model/ending';
import { profileOf } from '../../rules/model/profile';
import type { Race } from '../../rules/race';
import { rangeAround } from '../../rules/race';
import type { State } from '../../rules/state';
import { useGame, useLiveRun } from '../hooks';
import { daysText } from '../words';
import type { Rehearse } from './race.worker';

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

const startWorker = () =>
  new Worker(new URL('./race.worker.ts', import.meta.url), { type: 'module' });

/** The latest rehearsal of the game. A worker plays it out, and the last one shows meanwhile. */
export function useRace(): TimedRace | undefined {
  const run = useLiveRun();
  const cue = useGame((state) =>
    editionOf(state).race && state.cure.start ? cueOf(state) : undefined,
  );
  const { answer, hasFailed } = useWorkerAnswer<Rehearse, TimedRace>(
    startWorker,
    cue,
    async (rehearse) => {
      const { state } = run.get();
      // The rules only add to the history, and copying it all would cost more as the run goes on.
      const history = { ...state.history, pages: state.history.pages.slice(-1) };
      return { ...(await rehearse({ ...state, history })), day: state.world.day };
    },
  );
  return hasFailed ? undefined : answer;
}

/** The two sides of the race, in words. */
export function raceText(state: State, race: TimedRace | undefined) {
  if (!race || state.world.ending) return { goal: '', cure: '', overcome: '' };
  const text = (days: number) =>
    daysText(rangeAround(editionOf(state), Math.max(1, days - (state.world.day - race.day))));
  const holdouts = race.survivors.length || holdoutsIn(state).length;
  const isHarmless = goalOf(state).type === 'kill' && profileOf(state).lethality === 0;
  return {
    goal: race.goal
      ? text(race.goal)
      : race.isTooDeadly
        ? 'too many would die'
        : isHarmless
          ? 'not lethal yet'
          : race.overcome
            ? 'not by itself'
            : holdouts > 0
              ? `${holdouts} would hold out`
              : 'too slow',
    cure: race.cure ? text(race.cure) : 'will not finish',
    overcome: race.overcome ? text(race.overcome) : 'will not finish',
  };
}
