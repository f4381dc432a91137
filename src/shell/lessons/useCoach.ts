import type { Remote } from 'comlink';
import type { Coach } from '../../engine/hindsight';
import { useWorkerAnswer } from '../../ui/useWorkerAnswer';
import type { Game } from '../game';

export type Teaching = NonNullable<Game['teaching']>;

/** One question for a game's bots, in a worker of its own. */
export const useCoach = <Answer>(
  { startCoach }: Teaching,
  isWanted: boolean,
  ask: (coach: Remote<Coach>) => Promise<Answer>,
) => useWorkerAnswer<Coach, Answer>(startCoach, isWanted ? 'once' : undefined, ask);
