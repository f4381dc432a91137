import { expect, test } from 'vitest';
import { progressOf as inContainment } from '../../src/games/containment/progress';
import { progressOf as inPlague } from '../../src/games/plague/progress';
import { daysAfter, entryOf, mergeCalendars, streakOf } from '../../src/shell/calendar';
import { readFixture } from '../fixtureFiles';
import { fc } from '../support';

const TODAY = '2027-03-01';
const playedOn = (...ago) =>
  ago
    .map((days) => entryOf('plague', daysAfter(TODAY, -days), { status: 'lost', score: 1 }))
    .reduce(mergeCalendars, {});

test('a streak counts days in a row, and waits for today', () => {
  const streaks = [[], [0], [1, 2], [0, 1, 2, 4], [2, 3]].map((ago) =>
    streakOf(playedOn(...ago), TODAY),
  );
  expect(streaks).toEqual([0, 1, 2, 3, 0]);
});

test('calendars merge to the same best results in any order, and a win beats any loss', () => {
  const entry = fc
    .tuple(
      fc.constantFrom('plague', 'hivolts'),
      fc.nat(2),
      fc.constantFrom('won', 'lost'),
      fc.nat(99),
    )
    .map(([game, ago, status, score]) => entryOf(game, daysAfter(TODAY, -ago), { status, score }));
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      expect(entries.reduce(mergeCalendars, {})).toEqual(entries.reduceRight(mergeCalendars, {}));
    }),
  );
  const [won, lost] = [
    { status: 'won', score: 1 },
    { status: 'lost', score: 9 },
  ].map((it) => entryOf('plague', TODAY, it));
  expect(mergeCalendars(lost, won)).toEqual(won);
});

const stored = (name) => JSON.parse(readFixture(`${name}.json`)).data;

test('Plague’s goal is a first win, and then the step with the fewest stars', () => {
  expect(inPlague(undefined)).toMatchObject({ share: 0, goal: { text: 'Win a game of Plague' } });
  const bests = { 'door-to-door': { stars: 2, fastestWin: 200 } };
  const { facts, goal } = inPlague({ 3: { bests, achievements: ['a'] } });
  expect(facts).toEqual(['2 of 60 campaign stars', '1 achievement']);
  expect(goal.query).toBe('scenario=opening-night');
  for (const version of [1, 2])
    expect(inPlague(stored(`plague.records.v${version}`)).share).toBeGreaterThan(0);
});

test('Containment’s goal is the next difficulty, which a long loss does not reach', () => {
  const goalOf = (records) => inContainment(records).goal?.query;
  expect([undefined, stored('containment.records.v1'), [{}, { hard: 584 }]].map(goalOf)).toEqual(
    Array(3).fill('difficulty=easy'),
  );
  expect(goalOf(stored('containment.records.v2'))).toBe('difficulty=normal');
  expect(goalOf([{}, { hard: 5000 }])).toBeUndefined();
});
