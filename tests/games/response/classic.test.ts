import { expect, test } from 'vitest';
import { NETWORKS } from '../../../src/games/response/rules/network';
import { here, totalDisease } from '../../../src/games/response/rules/selectors';
import {
  attempt,
  blowsAfter,
  deal,
  END,
  play,
  RESEARCH,
  seeds,
  statusOf,
  travel,
  TREAT,
  withDisease,
} from './support';

const classic = (sick) => withDisease(deal({ rules: 'classic' }), sick);
const { cities, links, neighbours } = NETWORKS.classic;

test('nine cities have the thirteen links', () => {
  const expected =
    'seattle tokyo,seattle los-angeles,seattle toronto,toronto paris,paris moscow,paris cairo,moscow tokyo,moscow beijing,beijing tokyo,beijing cairo,beijing los-angeles,cairo rio,rio los-angeles';
  expect(cities).toHaveLength(9);
  expect(links.map((link) => link.join(' ')).sort()).toEqual(expected.split(',').sort());
});

test('the player starts in Seattle with 4 actions, and three random cities have 1 or 2', () => {
  const seen = new Set();
  for (const seed of seeds(200)) {
    const state = deal({ rules: 'classic', players: 3 }, seed);
    const sick = cities.filter((city) => state.disease[city].length > 0);
    expect([here(state), state.actions, state.players.length, sick.length]).toEqual([
      'seattle',
      4,
      1,
      3,
    ]);
    for (const city of sick) seen.add(`${city} ${state.disease[city].length}`);
  }
  expect(seen).toEqual(new Set(cities.flatMap((city) => [`${city} 1`, `${city} 2`])));
});

test('treating removes one for an action, and is refused in a clean city', () => {
  const state = play(classic({ seattle: 2, rio: 1 }), [TREAT]);
  expect([state.disease.seattle.length, state.actions]).toEqual([1, 3]);
  expect(attempt(classic({ rio: 1 }), TREAT)).toEqual({
    refused: 'Seattle has no disease to treat.',
  });
});

test('travel costs an action and follows a link', () => {
  const state = play(classic({ rio: 1 }), [travel('tokyo')]);
  expect([here(state), state.actions]).toEqual(['tokyo', 3]);
  expect(attempt(state, travel('rio')).refused).toBe('Rio is not linked to Tokyo.');
  expect(attempt(state, travel('constructor')).refused).toMatch(/no city/);
});

test('research adds one for an action', () => {
  expect(play(classic({ rio: 1 }), [RESEARCH])).toMatchObject({
    research: { ember: 1 },
    actions: 3,
  });
});

test('with no actions left, only ending the turn is allowed', () => {
  const spent = play(classic({ seattle: 1 }), Array(4).fill(RESEARCH));
  for (const command of [TREAT, RESEARCH, travel('tokyo'), { type: 'undo' }]) {
    expect(attempt(spent, command)).toHaveProperty('refused');
  }
  expect(play(spent, [END]).actions).toBe(4);
});

test('a turn may end early, and actions return to 4', () => {
  expect(play(classic({ rio: 1 }), [RESEARCH, END])).toMatchObject({ turn: 2, actions: 4 });
});

test('infection hits the own city twice, two different cities, then two different exposed ones', () => {
  const anywhere = new Set();
  for (const seed of seeds(300)) {
    const blows = blowsAfter(classic({ toronto: 1 }), seed);
    const hit = blows.map(({ city }) => city);
    expect(hit.slice(0, 2)).toEqual(['seattle', 'seattle']);
    if (blows.some(({ from }) => from)) continue;
    const sick = ['toronto', ...hit.slice(0, 4)];
    const exposed = sick.flatMap((city) => [city, ...neighbours[city]]);
    expect(hit).toHaveLength(6);
    expect(hit[2]).not.toBe(hit[3]);
    expect(hit[4]).not.toBe(hit[5]);
    expect(exposed).toEqual(expect.arrayContaining(hit.slice(4)));
    anywhere.add(hit[2]);
  }
  expect(anywhere.size).toBe(9);
});

test('a point that would overfill goes to each linked city with room, with no chain', () => {
  const blows = blowsAfter(classic({ seattle: 3, tokyo: 3, toronto: 2 }));
  expect(blows.slice(0, 3).map(({ from, city }) => `${from} > ${city}`)).toEqual([
    'seattle > los-angeles',
    'seattle > toronto',
    'seattle > los-angeles',
  ]);
});

test('research 10 wins, and nothing can be played after', () => {
  const almost = { ...classic({ rio: 1 }), research: { ember: 8, dusk: 0, moss: 0 } };
  expect(statusOf(play(almost, [RESEARCH]))).toBe('playing');
  const won = play(almost, [RESEARCH, RESEARCH]);
  expect(statusOf(won)).toBe('won');
  expect(attempt(won, END).refused).toBe('The game is over.');
});

test('no disease wins', () => {
  expect(statusOf(play(classic({ seattle: 1 }), [TREAT]))).toBe('won');
});

test('22 loses at that instant, even in the middle of a spill', () => {
  const brink = classic({
    seattle: 3,
    paris: 3,
    moscow: 3,
    beijing: 3,
    cairo: 3,
    rio: 3,
    tokyo: 2,
    toronto: 1,
  });
  const lost = play(brink, [END]);
  expect([totalDisease(brink), statusOf(brink)]).toEqual([21, 'playing']);
  expect([totalDisease(lost), statusOf(lost)]).toEqual([22, 'lost']);
});
