import { expect, test } from 'vitest';
import { parse } from '../../../src/engine/parse';
import { BUILT_IN } from '../../../src/games/plague/data/builtInScenarios';
import { CAMPAIGN as IDS } from '../../../src/games/plague/data/campaign';
import { LIVING_SCENARIOS } from '../../../src/games/plague/data/edition2/scenarios';
import { scenarioSchema } from '../../../src/games/plague/data/scenario';
import { BLANK_SCENARIO, SCENARIOS } from '../../../src/games/plague/data/scenarios';
import { achievementsOf, addToRecords, recordKey } from '../../../src/games/plague/records/records';
import { termsFault } from '../../../src/games/plague/view/scenarios/editorFaults';
import { termsText } from '../../../src/games/plague/view/scenarios/termsText';
import { goalText } from '../../../src/games/plague/view/terms';
import { ACHIEVEMENT_WORDS } from '../../../src/games/plague/words/achievements';
import { begin, withWorld } from './play';

test('twenty are offered, each a valid scenario that keeps records under its own id', () => {
  expect(IDS).toHaveLength(20);
  expect(IDS.toSorted()).toEqual(Object.keys(LIVING_SCENARIOS).sort());
  for (const id of IDS) {
    const scenario = parse(scenarioSchema, LIVING_SCENARIOS[id], id);
    const { setup, state } = begin({ scenario });
    const [two, three] = scenario.starDays;
    expect([recordKey(setup), state.world.edition]).toEqual([id, 2]);
    expect(three, id).toBeLessThan(two);
    expect(two, id).toBeLessThan(scenario.goal.byDay ?? Infinity);
  }
});

test('an id means the form of the edition named, and a new id needs none', () => {
  const played = (setup) => begin(setup).state.world;
  expect(played({ scenario: 'ice-age' }).scenario).toEqual(SCENARIOS['ice-age']);
  expect(played({ edition: 2, scenario: 'ice-age' }).scenario).toEqual(LIVING_SCENARIOS['ice-age']);
  expect(played({ scenario: 'landslide' }).edition).toBe(2);
});

test("stars are kept by edition, and one edition's terms earn none under another", () => {
  const win = (records, setup, day) => {
    const run = withWorld(begin(setup), { ending: 'goal', day });
    return addToRecords(records, run.setup, run.state);
  };
  const classic = win({}, { scenario: 'thaw' }, 100);
  const both = win(classic, { edition: 2, scenario: 'thaw' }, 900);
  expect([both[1].bests.thaw.stars, both[2].bests.thaw.stars]).toEqual([3, 1]);
  expect(win({}, { edition: 2, scenario: SCENARIOS.thaw }, 100)).toEqual({});
});

test("a scenario's twists replace the dealt ones, and each counts once", () => {
  const twistsOf = (twists) =>
    begin({ scenario: { ...BLANK_SCENARIO, edition: 2, twists } }).state.twists;
  expect(twistsOf(undefined)).toHaveLength(2);
  expect([twistsOf([]), twistsOf(['hot-year', 'hot-year'])]).toEqual([[], ['hot-year']]);
});

test.each([
  ['pathogen', 'zombie'],
  ['twists', ['hot-year']],
  ['bannedPlays', ['rumour']],
  ['variantSpeed', 0],
])('a scenario of edition 1 cannot set %s to %j', (field, value) => {
  const scenario = { ...BLANK_SCENARIO, [field]: value };
  expect(() => begin({ scenario })).toThrow(`setup.scenario.${field}: needs edition 2`);
  expect(begin({ scenario: { ...scenario, edition: 2 } }).state.world.scenario[field]).toEqual(
    value,
  );
});

test('an achievement that a scenario cannot earn says that it needs a standard game', () => {
  const { state } = withWorld(begin({ scenario: 'closed-doors' }), { ending: 'goal', day: 300 });
  const inScenario = achievementsOf(state);
  const withheld = achievementsOf({ ...state, world: { ...state.world, scenario: null } })
    .filter((one) => !inScenario.includes(one))
    .map(({ id }) => id);
  expect(withheld).toContain('brutal');
  for (const id of withheld) expect(ACHIEVEMENT_WORDS[id].description()).toContain('standard game');
});

const KILL = { type: 'kill', percent: 100 };

test.each([
  [{ pathogen: 'nanite', goal: { ...KILL, unseen: true } }, /noticed at once/],
  [{ goal: { ...KILL, byDay: 1 }, starDays: [1, 1] }, /lose on day 1/],
  [{ goal: { ...KILL, byDay: 450 } }, /ends on day 450/],
  [{ edition: 2, starDays: [1600, 300] }, /ends on day 1,500/],
  [{ starDays: [100, 200] }, /easier than two/],
])('the editor refuses %j, which still opens if it was shared', (terms, fault) => {
  const scenario = { ...BLANK_SCENARIO, ...terms };
  expect(termsFault(scenario)).toMatch(fault);
  expect(begin({ scenario }).state.world.scenario).toEqual(scenario);
});

test('the editor takes a copy of every built-in scenario', () => {
  const all = Object.values(BUILT_IN).flatMap(Object.values);
  expect(all.filter(termsFault).map(({ name }) => name)).toEqual([]);
});

test('a summary tells apart scenarios that differ in any one term', () => {
  const blank = { ...BLANK_SCENARIO, edition: 2 };
  const changes = {
    edition: 1,
    origin: 'PER',
    pathogen: 'virus',
    difficulty: 'brutal',
    dna: 9,
    traits: ['air-1'],
    modifiers: { air: 2 },
    measures: ['masks'],
    events: [{ day: 9, event: 'festival', country: 'PER' }],
    twists: ['hot-year'],
    bannedPlays: ['rumour'],
    variantSpeed: 2,
    starDays: [9, 8],
  };
  expect(['name', 'story', 'goal', ...Object.keys(changes)].sort()).toEqual(
    Object.keys(scenarioSchema.entries).sort(),
  );
  for (const [field, value] of Object.entries(changes))
    expect(termsText({ ...blank, [field]: value }), field).not.toBe(termsText(blank));
  expect(goalText({ type: 'kill', percent: 2.5 })).toBe('Kill 2.5% of the world');
});
