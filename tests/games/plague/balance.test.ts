import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/numbers';
import { EDITIONS } from '../../../src/games/plague/data/editions';
import { pathogensIn } from '../../../src/games/plague/data/pathogens';
import { SCENARIOS } from '../../../src/games/plague/data/scenarios';
import { measure } from '../../../tools/balance/measure';
import { KNOWN_PLANS } from '../../../tools/balance/plans';
import { likelyWins } from '../../binomial';
import { begin, finish } from './play';

// A small sample, which shows only a large shift. `npm run balance` measures the whole table.
const play = (bot, setup, count) =>
  range(count).map((index) => measure({ bot, setup, seed: `sample-${index}` }));

const PAGE = readFileSync(new URL('../../../docs/balance.md', import.meta.url), 'utf8');
const [NEWEST_TABLES, TABLES] = PAGE.split('## Edition 1');

/** The figure in a column after the first cell that holds `id`. */
const documented = (id, column = 0, tables = TABLES) =>
  Number(new RegExp(`\`${id}\` +\\|(?: \\d[^|]*\\|){${column}} ([\\d.]+)`).exec(tables)[1]);

function expectRate(games, percent, played) {
  const { least, most } = likelyWins(games.length, percent, played);
  const wins = games.filter(({ won }) => won).length;
  expect(most - least, 'the sample is too small to show anything').toBeLessThan(games.length);
  expect(wins).toBeGreaterThanOrEqual(least);
  expect(wins).toBeLessThanOrEqual(most);
}

describe('balance @long', () => {
  test('doing nothing never wins', () => {
    expect(play('idle', { difficulty: 'casual' }, 4).filter(({ won }) => won)).toEqual([]);
  });

  test.each([
    ['random', 'normal', 20],
    ['rush', 'normal', 20],
    ['stealth', 'normal', 40],
    ['loud', 'normal', 40],
    ['adaptive', 'brutal', 40],
  ])('%s on %s, over %i seeds, wins as documented', (bot, difficulty, count) => {
    const column = ['casual', 'normal', 'brutal'].indexOf(difficulty);
    expectRate(play(bot, { difficulty }, count), documented(bot, column), 200);
  });

  test('a normal win has the intended length, and no long wait to buy', () => {
    const wins = play('adaptive', {}, 30).filter(({ won }) => won);
    // Where a median meets its target, so do at least half of all wins.
    const { least } = likelyWins(wins.length, 50, 200);
    expect(least).toBeGreaterThan(0);
    expect(wins.filter(({ days }) => days >= 350).length).toBeGreaterThanOrEqual(least);
    expect(wins.filter(({ days }) => days <= 800).length).toBeGreaterThanOrEqual(least);
    expect(wins.filter(({ longestWait }) => longestWait <= 60).length).toBeGreaterThanOrEqual(
      least,
    );
  });

  test.each(pathogensIn(EDITIONS[1]))('%s wins as documented', (pathogen) => {
    expectRate(play('adaptive', { pathogen }, 12), documented(pathogen), 50);
  });

  test.each(Object.keys(SCENARIOS))('the scenario %s is completed as documented', (scenario) => {
    expectRate(play('adaptive', { scenario }, 12), documented(scenario), 50);
  });

  test('in edition 2, reading the world wins as documented, and the best plan does too', () => {
    const sample = (bot, orders?) =>
      range(14).map((index) =>
        measure({ bot, setup: { edition: 2 }, seed: `sample-${index}`, orders }),
      );
    expectRate(sample('adaptive'), documented('adaptive', 1, NEWEST_TABLES), 200);
    expectRate(sample('rote', { plan: KNOWN_PLANS[0] }), documented('rote', 1, NEWEST_TABLES), 200);
  });

  test('the bots keep to their characters', () => {
    const severityAt = (bot, share) => {
      const { history } = finish(begin(), bot).state;
      return history.pages.flat().find(({ infected, dead }) => infected + dead > share * 7.6e9)
        .stats[1];
    };
    expect(severityAt('loud', 0.1)).toBeGreaterThanOrEqual(20);
    expect(severityAt('stealth', 0.9)).toBeLessThanOrEqual(3);
  });
});
