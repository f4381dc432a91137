import { expect, test } from 'vitest';
import { NETWORKS } from '../../../src/games/response/rules/network';
import { oddsOf } from '../../../src/games/response/rules/odds';
import { deal, END, play, seeds, statusOf, withDisease } from './support';

const { cities } = NETWORKS.standard;
const TRIALS = 3000;
const hot = ['paris', 'istanbul', 'cairo', 'lagos', 'delhi', 'rio', 'dubai'];
const others = cities.filter((city) => !hot.includes(city));
const tense = {
  ...withDisease(deal({ roles: ['warden'] }), {
    paris: 3,
    istanbul: 3,
    moscow: 3,
    tashkent: 2,
    cairo: 3,
    delhi: 3,
    dubai: 2,
    lima: 1,
  }),
  waves: [hot, others],
  resting: [],
  surgeCity: 'lima',
};

test.each([
  ['the first turn', deal({})],
  ['chains past a Warden', { ...tense, turn: 9 }],
  [
    'a surge turn whose draw spans two waves',
    { ...tense, turn: 12, waves: [hot.slice(5), hot.slice(0, 5), others] },
  ],
])('the chances agree with simulated frequencies: %s', (_, state) => {
  const odds = oddsOf(state);
  const endings = seeds(TRIALS).map((seed) => play(state, [END], seed));
  function expectFrequency(chance, happened) {
    const standardError = Math.sqrt((chance * (1 - chance)) / TRIALS);
    expect(Math.abs(endings.filter(happened).length / TRIALS - chance)).toBeLessThanOrEqual(
      4 * standardError,
    );
  }
  for (const city of cities) {
    const brokeOut = ({ log }) =>
      log.some(({ what }) => what.kind === 'outbreak' && what.city === city);
    expectFrequency(odds.outbreak[city], brokeOut);
    expectFrequency(
      odds.infection[city],
      (after) => brokeOut(after) || after.disease[city].length > state.disease[city].length,
    );
  }
  expectFrequency(odds.defeat, (after) => statusOf(after) === 'lost');
});
