import { median, range, sum } from '../../src/engine/numbers';
import { BOTS, daily, type BotName } from '../../src/games/containment/bots';
import { byOrder, ORDERS, STRONGEST } from '../../src/games/containment/data/orders';
import { atLeast, atMost, type Figure } from '../bench/figure';
import { hasWon, play, shareOf } from './play';

function gamesOf(seeds: string[], bot: BotName, difficulty = 'normal') {
  const games = seeds.map((seed) => {
    const run = play(seed, { difficulty }, BOTS[bot]);
    return { won: hasWon(run), days: run.ticks, dead: sum(run.state.truth.people.dead) };
  });
  return {
    wins: shareOf(games, ({ won }) => won),
    dead: median(games.map(({ dead }) => dead)) ?? NaN,
    days: median(games.map(({ days }) => days)) ?? NaN,
    allDays: sum(games.map(({ days }) => days)),
  };
}

const within = (measure: string, value: number, low: number, high: number, unit = '%'): Figure => ({
  ...atLeast(measure, value, low, unit),
  target: `${low} to ${high} ${unit}`,
  holds: value >= low && value <= high,
});

export function measureWins(seeds: string[]): Figure[] {
  const before = process.cpuUsage();
  const [idle, lockdown, planner, late] = (['idle', 'lockdown', 'planner', 'late'] as const).map(
    (bot) => gamesOf(seeds, bot),
  );
  const { user, system } = process.cpuUsage(before);
  const days = idle.allDays + lockdown.allDays + planner.allDays + late.allDays;
  return [
    atMost('idle wins on normal', idle.wins, 5, '%'),
    atMost('lockdown wins on normal', lockdown.wins, 10, '%'),
    within('planner wins on normal', planner.wins, 70, 95),
    within('planner’s median game', planner.days, 200, 360, 'days'),
    atLeast('Median deaths, late against planner', late.dead / planner.dead, 2, 'times'),
    atLeast('Speed in those games', (1e6 * days) / (user + system), 2000, 'days a CPU-second'),
  ];
}

export const measureDifficulties = (seeds: string[]): Figure[] => [
  atLeast('planner wins on easy', gamesOf(seeds, 'planner', 'easy').wins, 90, '%'),
  within('planner wins on hard', gamesOf(seeds, 'planner', 'hard').wins, 25, 60),
];

/** A strength for each order, and last the vaccine's funding, all set on the first day for good. */
const fixed = (levels: number[]) =>
  daily(({ day }) =>
    day > 0
      ? []
      : [
          { type: 'order', to: 'world', levels: byOrder((order) => levels[ORDERS.indexOf(order)]) },
          { type: 'fund', level: levels[ORDERS.length] },
        ],
  );

const SEARCH_SEEDS = range(10).map((index) => `search-${index}`);
const SEARCH_STARTS = [
  [1, 1, 1, 0, 0, 0, 0, 2],
  [1, 2, 2, 1, 1, 0, 1, 0],
];

/** Climbs one step at a time. Days survived break ties, so that it can climb before it ever wins. */
function bestFixed(): number[] {
  const merits = new Map<string, number>();
  function meritOf(levels: number[]): number {
    const runs = () => SEARCH_SEEDS.map((seed) => play(seed, {}, fixed(levels)));
    const merit =
      merits.get(String(levels)) ?? sum(runs().map((run) => (hasWon(run) ? 2000 : run.ticks)));
    merits.set(String(levels), merit);
    return merit;
  }
  const bestOf = (sets: number[][]) => sets.reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
  function climb(from: number[]): number[] {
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

export function measureFixed(seeds: string[]): Figure[] {
  const levels = bestFixed();
  const wins = shareOf(seeds, (seed) => hasWon(play(seed, {}, fixed(levels))));
  const named = [...ORDERS, 'vaccine'].map((order, at) => `${order} ${levels[at]}`).join(', ');
  return [atMost(`The best fixed orders (${named}) win`, wins, 40, '%')];
}
