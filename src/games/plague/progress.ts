import * as v from 'valibot';
import { sum } from '../../engine/numbers';
import type { Progress } from '../../shell/game';
import { CAMPAIGN } from './data/campaign';
import { PROGRESS, TEACHES } from './words/campaign';

const STARS_A_STEP = 3;
const ofEdition = v.object({
  bests: v.record(v.string(), v.object({ stars: v.number(), fastestWin: v.nullable(v.number()) })),
  achievements: v.array(v.string()),
});
/** The little that Home needs of the records, in either version, without the game's code. */
const byEdition = v.fallback(v.record(v.string(), ofEdition), {});

export function progressOf(records: unknown): Progress {
  const editions = v.is(ofEdition, records)
    ? [records]
    : Object.values(v.parse(byEdition, records));
  const stars = CAMPAIGN.map((id) =>
    Math.max(0, ...editions.map(({ bests }) => bests[id]?.stars ?? 0)),
  );
  const most = STARS_A_STEP * CAMPAIGN.length;
  const count = new Set(editions.flatMap(({ achievements }) => achievements)).size;
  const hasWon = editions.some(({ bests }) =>
    Object.values(bests).some(({ fastestWin }) => fastestWin !== null),
  );
  const step = stars.indexOf(Math.min(...stars));
  const next = {
    text: PROGRESS.step({ step: step + 1, teaches: TEACHES[CAMPAIGN[step]]() }),
    query: `scenario=${CAMPAIGN[step]}`,
  };
  return {
    facts: [
      PROGRESS.stars({ stars: sum(stars), most }),
      ...(count > 0 ? [PROGRESS.achievements({ count })] : []),
    ],
    share: (Number(hasWon) + sum(stars)) / (1 + most),
    goal: !hasWon ? { text: PROGRESS.firstWin() } : sum(stars) < most ? next : undefined,
  };
}
