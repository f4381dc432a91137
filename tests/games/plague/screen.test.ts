import { expect, test } from 'vitest';
import { digested } from '../../../src/games/plague/advice/digests';
import { EDITIONS } from '../../../src/games/plague/data/editions';
import { PATHOGEN_IDS } from '../../../src/games/plague/data/pathogens';
import { totalsOf } from '../../../src/games/plague/rules/core/totals';
import { traitOf } from '../../../src/games/plague/data/editions';
import { anatomyOf } from '../../../src/ui/organism/anatomy';
import { nextStep } from '../../../src/games/plague/view/panels/guideSteps';
import { momentsOf } from '../../../src/games/plague/view/situation/moments';
import { effectLines, times } from '../../../src/games/plague/view/terms';
import { begin, discovered, finish, wait } from './play';

test('each pathogen has its own shape, and each trait adds a part of its own', () => {
  expect(new Set(PATHOGEN_IDS.map((id) => anatomyOf(id, []).body)).size).toBe(PATHOGEN_IDS.length);
  for (const { traits } of Object.values(EDITIONS)) {
    const owned = traits.map(({ id }) => id);
    const paths = anatomyOf('virus', owned.map(traitOf)).parts.map(({ d }) => d);
    expect(new Set(paths).size).toBe(anatomyOf('virus', []).parts.length + owned.length);
    expect(paths.join()).not.toContain('NaN');
  }
});

test('a digest keeps every country, and leaves big news alone', () => {
  const arrived = (day, weight, ...countries) => ({
    day,
    weight,
    topic: 'disease',
    story: { type: 'arrived', countries },
  });
  expect(
    digested([arrived(1, 1, 5), arrived(2, 2, 6), arrived(3, 0, 7, 8), arrived(90, 0, 9)]),
  ).toEqual([arrived(3, 1, 5, 7, 8), arrived(2, 2, 6), arrived(90, 0, 9)]);
});

test.each([1, 3])(
  'in edition %i a big moment comes once and with its headline, and a dead world has no small talk',
  (edition) => {
    const come = new Set();
    let deadDays = 0;
    finish(begin({ edition }), 'adaptive', ({ state }) => {
      const today = state.news.items
        .filter(({ day }) => day === state.world.day)
        .map(({ story }) => story);
      for (const moment of momentsOf(state)) {
        if (come.has(moment)) expect(moment.hasCome(state)).toBe(true);
        else if (moment.hasCome(state)) {
          come.add(moment);
          expect(today.some(moment.isToldBy)).toBe(true);
        }
      }
      if (totalsOf(state.world).deadShare < 0.999) return;
      deadDays++;
      expect(today.filter(({ type }) => type === 'filler' || type === 'reopened')).toEqual([]);
    });
    // Against a Director, these two, three offers and the result are all that open by themselves.
    if (edition === 3) expect(come.size).toBe(2);
    else expect(come.size).toBeGreaterThanOrEqual(4);
    expect(deadDays).toBeGreaterThan(0);
  },
);

test('a small factor keeps three figures', () => {
  expect([0.04567, 0.5, 0.875, 1.5].map(times)).toEqual(['×0.0457', '×0.50', '×0.875', '×1.50']);
});

test('no trait claims to take away more than all of something', () => {
  const values = Object.values(EDITIONS)
    .flatMap(({ traits }) => traits.flatMap(({ effects }) => effectLines(effects)))
    .map(({ value }) => value);
  expect(values.filter((value) => Number(/^−(\d+)%/.exec(value)?.[1]) > 100)).toEqual([]);
  expect(values).toContain('Far fewer');
});

test('the guide tells even an idle player of the cure, or of the intents', () => {
  const stepIn = (edition) =>
    nextStep(
      {
        state: wait(discovered(begin({ edition })), 1).state,
        hasSpedUp: false,
        hasLookedAround: false,
      },
      [],
    ).id;
  expect([1, 3].map(stepIn)).toEqual(['cure', 'intent']);
});
