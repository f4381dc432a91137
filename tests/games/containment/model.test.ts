import { describe, expect, test } from 'vitest';
import { randomFrom } from '../../../src/engine/dice';
import { range, sum } from '../../../src/engine/numbers';
import { parse } from '../../../src/engine/parse';
import { termsOf } from '../../../src/games/containment/data/editions';
import { rules } from '../../../src/games/containment/rules';
import { knownOf } from '../../../src/games/containment/rules/known';
import { binomial } from '../../../src/games/containment/rules/model/chance';
import {
  cutsIn,
  dangerIn,
  sceneOf,
  uncheckedIn,
} from '../../../src/games/containment/rules/model/scene';
import { headcount } from '../../../src/games/containment/rules/state';
import { COUNTRIES, indexOfCountry } from '../../../src/world/countries';
import { measureTheory } from '../../../tools/containment/theory';
import { peakWith } from '../../../tools/containment/travel';
import { fc } from '../../support';
import { give, order, sandbox, truly, until } from './support';

const ITALY = indexOfCountry('ITA');
const sceneAt = (run) => sceneOf(knownOf(run.state));

test('the textbook agrees with theory on final size, herd immunity, fatality and growth', () => {
  expect(measureTheory(['test']).filter(({ holds }) => !holds)).toEqual([]);
});

test.each([
  [5, 0.3],
  [1e9, 2e-9],
  [400, 0.2],
  [30, 0.9],
])('%d people with a chance of %d have the mean and variance of a binomial', (count, chance) => {
  const draw = binomial(randomFrom('draws'));
  const draws = range(20_000).map(() => draw(count, chance));
  const mean = sum(draws) / draws.length;
  const variance = sum(draws.map((hits) => (hits - mean) ** 2)) / draws.length;
  expect(mean / (count * chance)).toBeCloseTo(1, 1);
  expect(variance / (count * chance * (1 - chance))).toBeCloseTo(1, 1);
});

test.each([1, 2])(
  'in edition %d, whatever the disease and the orders, people stay whole and the state can be saved',
  (edition) => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const days = fc.integer({ min: 1, max: 60 });
    const disease = fc.record({
      r0: fc.integer({ min: 0, max: 30 }),
      latentDays: days,
      infectiousDays: days,
      fatality: share,
      immune: share,
      waning: fc.integer({ min: 0, max: 12 }),
      mutability: fc.constant(10),
    });
    const levels = fc.record(
      Object.fromEntries(termsOf({ edition }).measures.map((name) => [name, fc.nat(3)])),
    );
    const origin = fc.constantFrom('TUV', 'IND', 'AND');
    fc.assert(
      fc.property(disease, levels, origin, (disease, levels, origin) => {
        const { state } = until(
          give(sandbox({ edition, disease, origin }), order('world', levels)),
          60,
        );
        const counts = COUNTRIES.map((_, country) => headcount(state.truth.people, country));
        expect(counts).toEqual(COUNTRIES.map(({ population }) => population));
        parse(rules.schemas.state, state, 'state');
      }),
      { numRuns: 15 },
    );
  },
);

test('superspreading makes a small outbreak likelier to die out', () => {
  const survivors = (dispersion) =>
    range(40).filter((seed) => {
      const disease = { r0: 2, latentDays: 1, infectiousDays: 2, fatality: 0, dispersion };
      const opening = sandbox({ disease: { ...disease, immune: 0 }, origin: 'TUV' }, `k${seed}`);
      const { people } = opening.state.truth;
      const tuvalu = indexOfCountry('TUV');
      people.susceptible[tuvalu] += people.exposed[tuvalu] + people.infectious[tuvalu] - 3;
      [people.exposed[tuvalu], people.infectious[tuvalu]] = [0, 3];
      return until(opening, 15).state.truth.quietDays === 0;
    }).length;
  expect(survivors(0.05)).toBeLessThan(survivors(10) / 2);
});

describe('left alone', () => {
  const days = [sandbox()];
  for (const day of range(200)) days.push(until(days[day], day + 1));
  const inItaly = (group) => days.map(({ state }) => state.truth.people[group][ITALY]);
  const peakOf = (values) => values.indexOf(Math.max(...values));
  const peak = days[peakOf(inItaly('onsets'))];

  test('deaths lag cases', () => {
    expect(peakOf(inItaly('deaths')) - peak.ticks).toBeGreaterThan(5);
  });

  test('reports come late and in part', () => {
    const rates = days.map(({ state }) => state.reports.rate[ITALY]);
    expect(peakOf(rates) - peak.ticks).toBeGreaterThan(4);
    expect(days[200].state.reports.cases[ITALY]).toBeLessThan(inItaly('caught')[200] / 5);
  });

  test('frightened people distance by themselves, and full hospitals kill', () => {
    expect(cutsIn(sceneAt(days[0]), ITALY, 0).fear).toBe(0);
    expect(cutsIn(sceneAt(peak), ITALY, 0).fear).toBeGreaterThan(0.2);
    const [calm, full] = [10, 1e6].map((ill) => dangerIn(sceneAt(peak), ITALY, ill));
    expect(full / calm).toBeGreaterThan(1.5);
  });

  test('winter speeds it in the north, while summer slows it in the south', () => {
    const change = (id) =>
      uncheckedIn({ ...sceneAt(days[0]), summer: sceneAt(days[165]).summer }, indexOfCountry(id)) -
      uncheckedIn({ ...sceneAt(days[0]) }, indexOfCountry(id));
    expect([change('SWE'), change('NZL')].map(Math.sign)).toEqual([1, -1]);
  });

  test('many cases breed a variant, which is known only later', () => {
    const [{ day }] = days[200].state.truth.variants;
    expect(knownOf(days[day].state).variants).toEqual([]);
    expect(knownOf(days[day + 14].state).variants).toHaveLength(1);
    expect(truly(days[day], 'caught')).toBeGreaterThan(1e6);
  });
});

test('cutting travel delays the peak and hardly changes its size @long', () => {
  // Edition 2's upset and autumn start move one seed's peak too, so the balance tool takes a median there.
  const [open, shut] = [0, 3].map((level) => peakWith('test', level, { edition: 1 }));
  expect(shut.day).toBeGreaterThan(open.day);
  expect(Math.abs(shut.national / open.national - 1)).toBeLessThan(0.15);
});
