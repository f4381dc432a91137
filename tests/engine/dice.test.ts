import { expect, test } from 'vitest';
import { diceFor, randomFrom } from '../../src/engine/dice';
import { hashOf } from '../../src/engine/hash';
import { range } from '../../src/engine/numbers';

test('a stream depends on its seed, step and name, and on nothing else', () => {
  const first = (seed, step, name) => diceFor(seed, step)(name).next();
  expect(first('a', 1, 'news')).toBe(first('a', 1, 'news'));
  expect(
    new Set([
      first('a', 1, 'news'),
      first('b', 1, 'news'),
      first('a', 2, 'news'),
      first('a', 1, 'travel'),
    ]).size,
  ).toBe(4);
});

test('the first rolls of neighbouring steps are spread evenly', () => {
  const counts = range(10).map(() => 0);
  for (const step of range(20_000)) counts[diceFor('seed', step)('stream').below(10)] += 1;
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(170);
});

test('a weighted pick follows the weights and never takes a zero', () => {
  const random = randomFrom('weights');
  const picks = range(4000).map(() => random.weighted([0, 1, 3, 0]));
  expect(new Set(picks)).toEqual(new Set([1, 2]));
  expect(picks.filter((index) => index === 2).length / picks.length).toBeCloseTo(0.75, 1);
  expect(random.weighted([0, 0])).toBe(-1);
});

test('a hash ignores the order of keys, but no value', () => {
  expect(hashOf({ a: 1, b: Float64Array.of(2) })).toBe(hashOf({ b: Float64Array.of(2), a: 1 }));
  expect(hashOf({ a: 1, b: Float64Array.of(2) })).not.toBe(hashOf({ a: 1, b: Float64Array.of(3) }));
});
