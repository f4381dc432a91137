import { playBot, type Bot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { ANSWERS, daily } from '../../src/games/containment/bots';
import { NEWEST_EDITION } from '../../src/games/containment/data/editions';
import { GUIDED_POLICY } from '../../src/games/containment/data/guide';
import { rules } from '../../src/games/containment/rules';
import type { GameRun } from '../../src/games/containment/rules/aftermath';
import { forNewRun, type Command } from '../../src/games/containment/rules/setup';
import type { State } from '../../src/games/containment/rules/state';
import { dayOf, openOffer } from '../../src/games/containment/rules/story/acts';
import { COUNTRY_IDS } from '../../src/world/countries';

/** In the newest edition, unless the setup names another. */
export const begin = (seed: string, setup: object = {}): GameRun =>
  startRun(
    rules,
    seed,
    forNewRun(parse(rules.schemas.setup, { edition: NEWEST_EDITION, ...setup }, 'setup')),
  );

export const play = (seed: string, setup: object, bot: Bot<State, Command>, lastDay?: number) =>
  playBot(rules, begin(seed, setup), bot, lastDay);

export const hasWon = ({ state }: GameRun) => rules.summary(state).status === 'won';

export const shareOf = <T>(items: T[], holds: (item: T) => boolean) =>
  (100 * items.filter(holds).length) / items.length;

/** Does what the first game's guide drafts, answers crises, and takes the first capability offered. */
export const guided = daily(
  (known): Command[] => {
    const [first, second] = GUIDED_POLICY.map(([above, levels]): Command => ({
      type: 'rule',
      above,
      levels,
    }));
    if (known.day === 0) return [{ type: 'send', team: 0, to: COUNTRY_IDS[known.origin] }, first];
    const capability = openOffer(known)?.offer[0];
    if (!capability) return [];
    return [
      { type: 'choose', capability },
      ...(dayOf(known, 'hold') === known.day ? [second] : []),
    ];
  },
  ...ANSWERS,
);
