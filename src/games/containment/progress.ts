import * as v from 'valibot';
import type { Progress } from '../../shell/game';
import { DIFFICULTY_IDS, WIN_POINTS } from './data/balance';
import { NEWEST_EDITION, termsOf } from './data/editions';
import { PROGRESS } from './words/progress';

/** The little that Home needs of the records, without the game's code. Version 1 has none of this edition. */
const editionsSchema = v.fallback(v.array(v.record(v.string(), v.number())), []);

export function progressOf(records: unknown): Progress {
  const bests = v.parse(editionsSchema, records).at(NEWEST_EDITION - 1) ?? {};
  const { difficulties } = termsOf({ edition: NEWEST_EDITION });
  // No loss scores as much as the least of wins.
  const wins =
    1 + DIFFICULTY_IDS.findLastIndex((id) => bests[id] >= WIN_POINTS * difficulties[id].score);
  const points = Math.max(0, ...Object.values(bests));
  const difficulty = DIFFICULTY_IDS.at(wins);
  return {
    facts: [
      PROGRESS.won({ hardest: DIFFICULTY_IDS[wins - 1] ?? 'none' }),
      ...(points > 0 ? [PROGRESS.best({ points })] : []),
    ],
    share: wins / DIFFICULTY_IDS.length,
    goal: difficulty && { text: PROGRESS.goal({ difficulty }), query: `difficulty=${difficulty}` },
  };
}
