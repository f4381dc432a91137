import type { Bot } from '../../src/engine/bot';
import { range, sum } from '../../src/engine/numbers';
import { ANSWERS, BOTS, daily } from '../../src/games/containment/bots';
import { NEWEST_EDITION, termsOf } from '../../src/games/containment/data/editions';
import { STRONGEST } from '../../src/games/containment/data/orders';
import type { Known } from '../../src/games/containment/rules/known';
import type { Command } from '../../src/games/containment/rules/setup';
import type { State } from '../../src/games/containment/rules/state';
import { COUNTRY_IDS } from '../../src/world/countries';
import { atMost, type Figure } from '../bench/figure';
import { hasWon, play, shareOf } from './play';

const { measures, tiers } = termsOf({ edition: NEWEST_EDITION });

/** Strengths of each order: for each level of the policy, then at the origin. Last, the vaccine's funding. */
type Opening = number[];

function commandsOf(opening: Opening, { origin, agency }: Known): Command[] {
  const to = COUNTRY_IDS[origin];
  const levelsAt = (row: number) =>
    Object.fromEntries(
      measures
        .map((order, at) => [order, opening[row * measures.length + at]] as const)
        .filter(([, level]) => level > 0),
    );
  return [
    ...tiers.map((above, row): Command => ({ type: 'rule', above, levels: levelsAt(row) })),
    { type: 'order', to, levels: levelsAt(tiers.length) },
    ...agency.teams.map((_, team): Command => ({ type: 'send', team, to })),
    { type: 'fund', level: opening[opening.length - 1] },
    { type: 'rush' },
  ];
}

const thenAnswers = (opening: Opening) =>
  daily((known) => (known.day === 0 ? commandsOf(opening, known) : []), ...ANSWERS);

const SEARCH_SEEDS = range(16).map((index) => `search-${index}`);
// prettier-ignore
const SEARCH_STARTS = [
  [2, 1, 0,  2, 2, 0,  2, 3, 0,  0, 0, 0,  3],
  [3, 3, 3,  3, 3, 3,  3, 3, 3,  0, 0, 0,  1],
];

/** Climbs one step at a time. Days survived break ties, so that it can climb before it ever wins. */
function bestOpening(): Opening {
  const merits = new Map<string, number>();
  function meritOf(opening: Opening): number {
    const runs = () => SEARCH_SEEDS.map((seed) => play(seed, {}, thenAnswers(opening)));
    const merit =
      merits.get(String(opening)) ?? sum(runs().map((run) => (hasWon(run) ? 2000 : run.ticks)));
    merits.set(String(opening), merit);
    return merit;
  }
  const bestOf = (openings: Opening[]) =>
    openings.reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
  function climb(from: Opening): Opening {
    const near = from.flatMap((level, at) =>
      [level - 1, level + 1]
        .filter((to) => to >= 0 && to <= STRONGEST)
        .map((to) => from.with(at, to)),
    );
    const best = bestOf([from, ...near]);
    return best === from ? from : climb(best);
  }
  return bestOf(SEARCH_STARTS.map(climb));
}

const plannersOpening: Bot<State, Command> = (random) => {
  const [planner, answers] = [BOTS.planner(random), BOTS.answers(random)];
  return (state) => (state.day === 0 ? planner : answers)(state);
};

export function measureOpenings(seeds: string[]): Figure[] {
  const opening = bestOpening();
  const wins = (bot: Bot<State, Command>) => shareOf(seeds, (seed) => hasWon(play(seed, {}, bot)));
  return [
    atMost(
      `The best opening (${opening.join('')}), then answers, wins`,
      wins(thenAnswers(opening)),
      20,
      '%',
    ),
    atMost('planner’s own opening, then answers, wins', wins(plannersOpening), 20, '%'),
  ];
}
