import { median, range, sum } from '../../src/engine/numbers';
import type { Bot } from '../../src/engine/bot';
import { DAY_MS } from '../../src/games/containment/data/balance';
import { BOTS } from '../../src/games/containment/bots';
import type { GameRun } from '../../src/games/containment/rules/aftermath';
import type { Command } from '../../src/games/containment/rules/setup';
import type { State } from '../../src/games/containment/rules/state';
import { atLeast, atMost, within, type Figure } from '../bench/figure';
import { guided, hasWon, play, shareOf } from './play';

const gamesOf = (seeds: string[], bot: Bot<State, Command>, difficulty = 'normal') =>
  seeds.map((seed) => play(seed, { difficulty }, bot));

const wins = (games: GameRun[]) => shareOf(games, hasWon);
const middle = (figures: number[]) => median(figures) ?? NaN;

function longestLull({ log, ticks }: GameRun): number {
  const days = [0, ...log.map(({ tick }) => tick), ticks];
  return Math.max(...days.slice(1).map((day, index) => day - days[index]));
}

/** As a share of the shorter game's. */
function crisesInCommon(...pair: GameRun[]): number {
  const [fewer, more] = pair
    .map(({ state }) => state.crises.map(({ id }) => id))
    .sort((a, b) => a.length - b.length);
  return shareOf(fewer, (id) => more.includes(id));
}

export function measureWins(seeds: string[]): Figure[] {
  const before = process.cpuUsage();
  const all = (['idle', 'lockdown', 'planner', 'late'] as const).map((bot) =>
    gamesOf(seeds, BOTS[bot]),
  );
  const { user, system } = process.cpuUsage(before);
  const [idle, lockdown, planner, late] = all;
  const alone = gamesOf(seeds, (random) => BOTS.planner(random, { avoid: ['send'] }));
  const won = planner.filter(hasWon);
  const common = range(planner.length - 1).map((at) =>
    crisesInCommon(planner[at], planner[at + 1]),
  );
  const isEarly = ({ state }: GameRun) =>
    state.ending === 'contained' && !state.milestones.some((it) => it.milestone === 'race');
  return [
    atMost('idle wins on normal', wins(idle), 5, '%'),
    atMost('lockdown wins on normal', wins(lockdown), 10, '%'),
    within('planner wins on normal', wins(planner), 70, 90, '%'),
    atMost('and stamps it out before any doses', shareOf(planner, isEarly), 25, '%'),
    atMost('planner wins without teams', wins(alone), wins(planner) - 20, '%'),
    within('late wins on normal', wins(late), 20, 50, '%'),
    atMost(
      'Longest stretch of a win with no command, median',
      middle(won.map(longestLull)),
      30,
      'days',
    ),
    atMost('Crises that two games have in common, median', middle(common), 40, '%'),
    within(
      'planner’s median game',
      (middle(planner.map(({ ticks }) => ticks)) * DAY_MS) / 60_000,
      8,
      12,
      'minutes',
    ),
    atLeast(
      'Speed in those games',
      (1e6 * sum(all.flat().map(({ ticks }) => ticks))) / (user + system),
      2000,
      'days a CPU-second',
    ),
  ];
}

export const measureDifficulties = (seeds: string[]): Figure[] => [
  atLeast('planner wins on easy', wins(gamesOf(seeds, BOTS.planner, 'easy')), 90, '%'),
  atLeast('Following the guide wins on easy', wins(gamesOf(seeds, guided, 'easy')), 90, '%'),
  within('planner wins on hard', wins(gamesOf(seeds, BOTS.planner, 'hard')), 25, 55, '%'),
];
