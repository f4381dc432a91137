import { playBot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { BOTS } from '../../src/games/containment/bots';
import { NEWEST } from '../../src/games/plague/data/editions';
import plague from '../../src/games/plague/headless';
import { handedOver } from '../../src/games/plague/words/handedOver';
import { within, type Figure } from '../bench/figure';
import { hasWon, play, shareOf } from './play';

const ORIGINS = ['IND', 'CHN', 'BRA', 'NGA', 'USA', 'EGY', 'SAU', 'NOR', 'MDG', 'IDN'];

/** The disease of a game of Plague, if its best bot wins that game. */
export function wonPlague(seed: string, origin: string) {
  const { rules, bots } = plague;
  const setup = parse(rules.schemas.setup, { edition: NEWEST, origin }, 'setup');
  const { state } = playBot(rules, startRun(rules, seed, setup), (random) =>
    bots.adaptive(random, plague.orders && parse(plague.orders, {}, '')),
  );
  return rules.summary(state).status === 'won' ? handedOver(state) : undefined;
}

export function measurePlagues(seeds: string[]): Figure[] {
  const games = seeds.flatMap((seed, at) => {
    const handed = wonPlague(seed, ORIGINS[at % ORIGINS.length]);
    return handed ? play(seed, { plague: handed }, BOTS.planner) : [];
  });
  return [
    within(
      `planner stops the plagues of ${games.length} won games`,
      shareOf(games, hasWon),
      35,
      75,
      '%',
    ),
  ];
}
