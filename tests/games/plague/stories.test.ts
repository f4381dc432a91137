import { expect, test } from 'vitest';
import { playBot } from '../../../src/engine/bot';
import { median, range } from '../../../src/engine/numbers';
import { isExtinct, lastLightsOf } from '../../../src/games/plague/advice/lastLights';
import { beatsOf, SAGAS, sagasOf, symptomIn } from '../../../src/games/plague/advice/sagas';
import plague from '../../../src/games/plague/headless';
import { livingIn } from '../../../src/games/plague/rules/core/totals';
import { isNewsworthy, priorityOf } from '../../../src/games/plague/view/panels/newsworthiness';
import { SAGA_WORDS, sagaText } from '../../../src/games/plague/words/sagas';
import { traitName } from '../../../src/games/plague/words/traits';
import { newRun } from '../../../src/shell/newRuns';
import { indexOfCountry } from '../../../src/world/countries';

const days = [];
const { state: last } = playBot(
  plague.rules,
  newRun(plague.rules, { edition: 3, origin: 'IND', difficulty: 'casual' }, 'stories'),
  plague.bots.adaptive,
  undefined,
  ({ state }) => days.push(state),
);

test('there are at least twelve running stories of three to five beats, and two games share few', () => {
  expect(Object.keys(SAGA_WORDS)).toEqual(SAGAS);
  expect(SAGAS.length).toBeGreaterThanOrEqual(12);
  for (const beats of Object.values(SAGA_WORDS)) expect([3, 4, 5]).toContain(beats.length);
  const idsOf = (seed) => sagasOf(String(seed)).map(({ id }) => id);
  const shared = range(100).map(
    (seed) => idsOf(seed).filter((id) => idsOf(seed + 1).includes(id)).length,
  );
  expect(median(shared)).toBeLessThanOrEqual(1);
});

test('a story only goes forward, and names a symptom that the disease has', () => {
  for (const saga of sagasOf('stories')) {
    const beats = [...days, last].map((state) => beatsOf(state, saga));
    expect(beats).toEqual(beats.toSorted());
    expect(beats.at(-1)).toBe(SAGA_WORDS[saga.id].length);
    const dying = days[beats.findIndex((beat) => beat >= 3)];
    const symptom = symptomIn(dying, saga.country);
    expect(dying.mutations.owned).toContain(symptom);
    expect(sagaText(dying, saga, 1)).toContain(traitName(symptom));
  }
  expect(symptomIn(days[0], indexOfCountry('NOR'))).toBeUndefined();
});

test('while billions fall ill, the ticker leaves out a small island and prefers a big country', () => {
  const state = days.find(({ world }) => world.infected.reduce((a, b) => a + b) > 2e9);
  const [guam, spain, china] = ['GUM', 'ESP', 'CHN'].map((id) => ({
    day: state.world.day,
    weight: 1,
    story: { type: 'collapsed', countries: [indexOfCountry(id)] },
  }));
  expect([guam, china].map((it) => isNewsworthy(state, it))).toEqual([false, true]);
  expect(isNewsworthy(days[5], guam)).toBe(true);
  expect(priorityOf(state, china)).toBeGreaterThan(priorityOf(state, spain));
});

test('the last light is in a country that was alive on the day before the end', () => {
  expect([days.at(-1), last].map(isExtinct)).toEqual([false, true]);
  const { from, to, country } = lastLightsOf(last);
  expect(to).toBe(last.world.day);
  expect(from).toBeLessThan(to);
  expect(livingIn(days.at(-1).world, country)).toBeGreaterThan(0);
});
