import { expect, test } from 'vitest';
import { median, range } from '../../../src/engine/numbers';
import { PATHOGEN_IDS } from '../../../src/games/plague/data/pathogens';
import { SCENARIOS } from '../../../src/games/plague/data/scenarios';
import { measure } from '../../../tools/balance/measure';
import { begin, finish } from './play';

// A small seeded sample. `npm run balance` measures the whole table.
const play = (bot, setup, count) =>
  range(count).map((index) => measure({ bot, setup, seed: `sample-${index}` }));
const winRate = (games) => games.filter(({ won }) => won).length / games.length;

test.each([
  ['idle', 'casual', 4, 0, 0],
  ['random', 'normal', 10, 0, 0.1],
  ['rush', 'normal', 10, 0, 0.05],
  ['stealth', 'normal', 20, 0.5, 0.85],
  ['loud', 'normal', 20, 0.5, 0.85],
  ['adaptive', 'brutal', 20, 0.45, 0.8],
])('%s on %s, over %i seeds, wins from %d to %d', (bot, difficulty, count, least, most) => {
  const rate = winRate(play(bot, { difficulty }, count));
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
});

test('a normal win has the intended length, and never a long wait to buy', () => {
  const wins = play('adaptive', {}, 9).filter(({ won }) => won);
  expect(median(wins.map(({ days }) => days))).toBeGreaterThanOrEqual(350);
  expect(median(wins.map(({ days }) => days))).toBeLessThanOrEqual(800);
  expect(median(wins.map(({ longestWait }) => longestWait))).toBeLessThanOrEqual(60);
});

test.each(PATHOGEN_IDS)('%s can win', (pathogen) => {
  expect(
    range(6).some(
      (index) => measure({ bot: 'adaptive', setup: { pathogen }, seed: `sample-${index}` }).won,
    ),
  ).toBe(true);
});

test.each(Object.keys(SCENARIOS))('the scenario %s can be completed', (scenario) => {
  expect(
    range(6).some(
      (index) => measure({ bot: 'adaptive', setup: { scenario }, seed: `sample-${index}` }).won,
    ),
  ).toBe(true);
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
