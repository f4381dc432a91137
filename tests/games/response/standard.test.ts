import { expect, test } from 'vitest';
import { CITIES } from '../../../src/games/response/data/cities';
import { NETWORKS } from '../../../src/games/response/rules/network';
import { here } from '../../../src/games/response/rules/selectors';
import { infectionRate } from '../../../src/games/response/rules/waves';
import {
  attempt,
  blowsAfter,
  deal,
  END,
  play,
  RESEARCH,
  statusOf,
  travel,
  TREAT,
  withDisease,
} from './support';

const { cities, routes } = NETWORKS.standard;
const as = (role, sick = { rio: 1 }) => withDisease(deal({ roles: [role] }), { lima: 1, ...sick });
const drawing = (state, drawn) => ({
  ...state,
  waves: [drawn, cities.filter((city) => !drawn.includes(city))],
  resting: [],
});
const stocked = (state) => ({ ...state, samples: { ember: 4, dusk: 0, moss: 0 } });
const event = (name, city?) => ({ type: 'event', event: name, city });
const fly = (to) => ({ type: 'fly', to });
const BUILD = { type: 'build' };
const UNDO = { type: 'undo' };

test('39 cities are all joined, in three strains', () => {
  expect(Object.keys(routes.cairo)).toHaveLength(39);
  expect(new Set(cities.map((city) => CITIES[city].strain)).size).toBe(3);
});

test('players get different roles and take turns', () => {
  const state = deal({ players: 4, roles: [null, 'intern'] });
  expect(new Set(state.players.map(({ role }) => role)).size).toBe(4);
  const second = play(state, [travel('lagos'), END]);
  expect([here(second), second.actions]).toEqual(['cairo', 5]);
  expect(() => deal({ roles: ['nurse', 'nurse'] })).toThrow(
    'setup.roles: two players cannot share a role',
  );
});

test('treating collects samples: two for the Nurse, and a cured strain clears at once', () => {
  const sick = { cairo: ['dusk', 'moss', 'dusk'] };
  expect(play(as('pilot', sick), [{ ...TREAT, strain: 'moss' }]).samples).toEqual({
    ember: 0,
    dusk: 0,
    moss: 1,
  });
  expect(play(as('nurse', sick), [TREAT])).toMatchObject({
    samples: { dusk: 2 },
    disease: { cairo: ['moss'] },
  });
  const cured = { ...as('pilot', sick), research: { ember: 0, dusk: 7, moss: 0 } };
  expect(play(cured, [TREAT])).toMatchObject({
    samples: { dusk: 0 },
    disease: { cairo: ['moss'] },
  });
});

test('research needs samples of its strain and a lab, which can be built', () => {
  expect(attempt(stocked(as('pilot')), { ...RESEARCH, strain: 'moss' }).refused).toMatch(
    /2 samples of Moss/,
  );
  const away = play(stocked(as('pilot')), [travel('lagos')]);
  expect(attempt(away, RESEARCH).refused).toMatch(/needs a lab/);
  expect(play(away, [BUILD, RESEARCH])).toMatchObject({
    funds: 0,
    actions: 1,
    research: { ember: 1 },
    samples: { ember: 2 },
  });
  expect(play(stocked(as('virologist')), [RESEARCH, RESEARCH]).actions).toBe(4);
});

test('flights cost funds, less for the Pilot and none between labs', () => {
  const flown = play(as('nurse'), [fly('lima')]);
  expect([here(flown), flown.funds, flown.actions]).toEqual(['lima', 1, 3]);
  expect(attempt(flown, fly('cairo')).refused).toBe(
    'A flight costs 2 in funds, and the team has 1.',
  );
  expect(play(as('pilot'), [fly('lima')]).funds).toBe(2);
  expect(play(as('engineer'), [fly('lima'), BUILD, fly('cairo')]).funds).toBe(1);
});

test('outbreaks chain once a city, and too many lose', () => {
  const state = drawing(as('pilot', { perth: 3, sydney: 3 }), ['perth', 'sydney']);
  const after = play(state, [END]);
  expect(after.outbreaks).toBe(2);
  for (const city of ['jakarta', 'antananarivo', 'manila'])
    expect(after.disease[city]).toEqual(['moss']);
  expect(statusOf(after)).toBe('playing');
  expect(statusOf(play({ ...state, outbreaks: 2 }, [END]))).toBe('lost');
});

test('the Warden’s city takes nothing', () => {
  const after = play(drawing(as('warden', { cairo: 3 }), ['cairo', 'rio']), [END]);
  expect([after.outbreaks, after.disease.lagos]).toEqual([0, []]);
});

test('a surge strikes its city and brings back those hit before, and surges raise the rate', () => {
  const before = play(deal({ difficulty: 'easy' }), [END, END, END]);
  const after = play(before, [END]);
  expect(after.disease[before.surgeCity]).toHaveLength(3);
  expect(after.waves[0]).toEqual(expect.arrayContaining([...before.resting, before.surgeCity]));
  const drawn = blowsAfter(after).filter(({ from }) => !from);
  expect(after.waves[0]).toEqual(expect.arrayContaining(drawn.map(({ city }) => city)));
  expect([1, 9, 21].map((turn) => infectionRate({ ...deal({}), turn }))).toEqual([2, 3, 4]);
});

test('each event works once and takes no action', () => {
  const state = play(as('pilot', { rio: 3 }), [
    event('airdrop', 'rio'),
    event('lift', 'perth'),
    event('overtime'),
    event('curfew'),
  ]);
  expect([state.disease.rio, here(state), state.actions, blowsAfter(state)]).toEqual([
    [],
    'perth',
    6,
    [],
  ]);
  expect(attempt(state, event('overtime')).refused).toMatch(/has been used/);
  expect(blowsAfter(play(state, [END]))).toHaveLength(2);
});

test('undo goes back to the start of the turn, and never past an infection', () => {
  const state = play(deal({}), [END]);
  expect(play(state, [travel('lagos'), event('overtime'), BUILD, UNDO, UNDO, UNDO])).toEqual(state);
  expect(attempt(play(state, [travel('lagos'), END]), UNDO).refused).toMatch(/nothing to undo/);
});

test('three cures win', () => {
  expect(
    statusOf(
      play({ ...stocked(as('pilot')), research: { ember: 6, dusk: 7, moss: 7 } }, [RESEARCH]),
    ),
  ).toBe('won');
});
