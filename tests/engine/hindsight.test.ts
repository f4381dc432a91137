import { expect, test } from 'vitest';
import { playBot } from '../../src/engine/bot';
import { turningPointsOf, winningRunOf } from '../../src/engine/hindsight';
import { replay } from '../../src/engine/timeline';
import { startRun } from '../../src/engine/run';

/** A wall must stand by day 40, and takes 15 days to build. The flood comes then, and the game is won on day 60. */
const rules = {
  id: 'flood',
  start: () => ({ day: 0, built: null }),
  apply: (state, { type }) => ({
    state: type === 'build' ? { ...state, built: state.day + 15 } : state,
  }),
  tick: (state) => ({ ...state, day: state.day + 1 }),
  summary: ({ day, built }) => ({
    status: day >= 40 && (built ?? Infinity) > 40 ? 'lost' : day >= 60 ? 'won' : 'playing',
    score: 0,
  }),
};

const scripted = (days) => () => {
  const left = Object.entries(days);
  return ({ day }) => (left[0]?.[1] === day ? { type: left.shift()[0] } : undefined);
};
const counsel = { kindOf: ({ type }) => type, bots: [scripted({}), scripted({ build: 1 })] };
const played = (days) => playBot(rules, startRun(rules, 'a', {}), scripted(days));

test('a win names the move that it could not do without, and no other', () => {
  const run = played({ wave: 3, build: 10, sing: 20 });
  const [point, ...others] = turningPointsOf(rules, counsel, run);
  expect(others).toEqual([]);
  expect(point).toMatchObject({
    tick: 10,
    command: { type: 'build' },
    sooner: null,
    status: 'lost',
    ticks: 40,
  });
  expect(point.from).toEqual(replay(rules, { ...run, log: run.log.slice(0, 1), ticks: 10 }));
});

test('a loss names the move that would have won if made sooner', () => {
  expect(turningPointsOf(rules, counsel, played({ wave: 3, build: 30 }))).toMatchObject([
    { tick: 30, sooner: 20, status: 'won', ticks: 60, from: { ticks: 10 } },
  ]);
});

test('nothing is claimed where the replay would turn out so with no change at all', () => {
  const helpful = { ...counsel, asItWas: (state) => ({ ...state, built: 0 }) };
  expect(turningPointsOf(rules, helpful, played({ wave: 3 }))).toEqual([]);
});

test('a win to watch is the first bot’s that wins, or none', () => {
  expect(winningRunOf(rules, counsel, played({})).log).toEqual([
    { tick: 1, command: { type: 'build' } },
  ]);
  expect(winningRunOf(rules, { ...counsel, bots: [scripted({})] }, played({}))).toBeNull();
});
