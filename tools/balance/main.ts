import { parseArgs } from 'node:util';
import { median, range } from '../../src/engine/numbers';
import { messageOf, parse, wholeNumber } from '../../src/engine/parse';
import { BOTS } from '../../src/games/plague/bots';
import { DIFFICULTY_IDS } from '../../src/games/plague/data/difficulties';
import { PATHOGEN_IDS } from '../../src/games/plague/data/pathogens';
import { SCENARIOS } from '../../src/games/plague/data/scenarios';
import { progressBar } from '../sim/progress';
import { measure, type Outcome } from './measure';

const USAGE = 'Usage: npm run balance -- [--runs 200] [--seed TEXT]';
/** Pathogens and scenarios get this share of the runs that each cell of the main table gets. */
const SIDE_SHARE = 0.25;

function report(runs: number, seed: string) {
  const sideRuns = Math.ceil(runs * SIDE_SHARE);
  const bots = Object.keys(BOTS);
  const scenarios = Object.keys(SCENARIOS);
  const advance = progressBar(
    runs * bots.length * DIFFICULTY_IDS.length +
      sideRuns * (PATHOGEN_IDS.length + scenarios.length),
  );
  const play = (bot: string, setup: object, count: number) =>
    range(count).map((index) => {
      advance();
      return measure({ bot, setup, seed: `${seed}-${index}` });
    });
  const percent = (games: Outcome[], field: 'won' | 'missedACountry' = 'won') =>
    Math.round((1000 * games.filter((game) => game[field]).length) / games.length) / 10;
  const ofWins = (games: Outcome[], field: 'days' | 'longestWait') =>
    median(games.filter(({ won }) => won).map((game) => game[field])) ?? '';
  const table = <T>(keys: readonly string[], cell: (key: string) => T) =>
    Object.fromEntries(keys.map((key) => [key, cell(key)]));
  const brief = (games: Outcome[]) => ({
    'won %': percent(games),
    'median days to win': ofWins(games, 'days'),
  });

  const games = table(bots, (bot) =>
    table(DIFFICULTY_IDS, (difficulty) => play(bot, { difficulty }, runs)),
  );
  const byPathogen = table(PATHOGEN_IDS, (pathogen) =>
    brief(play('adaptive', { pathogen }, sideRuns)),
  );
  const byScenario = table(scenarios, (scenario) =>
    brief(play('adaptive', { scenario }, sideRuns)),
  );

  console.log(`Percent won as bacteria, from random origins, over ${runs} seeds`);
  console.table(
    table(bots, (bot) => table(DIFFICULTY_IDS, (difficulty) => percent(games[bot][difficulty]))),
  );
  console.log('On normal');
  console.table(
    table(['stealth', 'loud', 'adaptive'], (bot) => ({
      ...brief(games[bot].normal),
      'median longest wait to buy': ofWins(games[bot].normal, 'longestWait'),
      'missed a country %': percent(games[bot].normal, 'missedACountry'),
    })),
  );
  console.log(`adaptive on normal, and in each scenario, over ${sideRuns} seeds`);
  console.table(byPathogen);
  console.table(byScenario);
}

try {
  const { values } = parseArgs({
    options: {
      runs: { type: 'string', default: '200' },
      seed: { type: 'string', default: 'balance' },
    },
  });
  report(parse(wholeNumber(1), Number(values.runs), '--runs'), values.seed);
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
