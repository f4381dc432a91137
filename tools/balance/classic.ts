import { range } from '../../src/engine/numbers';
import { DIFFICULTY_IDS } from '../../src/games/plague/data/difficulties';
import { CLASSIC, EDITIONS } from '../../src/games/plague/data/editions';
import { pathogensIn } from '../../src/games/plague/data/pathogens';
import { SCENARIOS } from '../../src/games/plague/data/scenarios';
import { progressBar } from '../sim/progress';
import { ofWins, percent, table } from './figures';
import { measure, type Outcome } from './measure';
/** Pathogens and scenarios get this share of the runs that each cell of the main table gets. */
const SIDE_SHARE = 0.25;

export function reportClassic(runs: number, seed: string) {
  const sideRuns = Math.ceil(runs * SIDE_SHARE);
  const bots = ['idle', 'random', 'rush', 'stealth', 'loud', 'adaptive'];
  const scenarios = Object.keys(SCENARIOS);
  const advance = progressBar(
    runs * bots.length * DIFFICULTY_IDS.length +
      sideRuns * (pathogensIn(EDITIONS[CLASSIC]).length + scenarios.length),
  );
  const play = (bot: string, setup: object, count: number) =>
    range(count).map((index) => {
      advance();
      return measure({ bot, setup, seed: `${seed}-${index}` });
    });
  const brief = (games: Outcome[]) => ({
    'won %': percent(games),
    'median days to win': ofWins(games, 'days'),
  });

  const games = table(bots, (bot) =>
    table(DIFFICULTY_IDS, (difficulty) => play(bot, { difficulty }, runs)),
  );
  const byPathogen = table(pathogensIn(EDITIONS[CLASSIC]), (pathogen) =>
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
