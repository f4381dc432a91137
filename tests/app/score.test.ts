import { expect, test } from 'vitest';
import { range } from '../../src/engine/numbers';
import { BAR_SECONDS, barOf } from '../../src/platform/sound/score';
import { fc } from '../support';

const share = fc.double({ min: 0, max: 1, noNaN: true });
const moods = fc.record({
  theme: fc.constantFrom('plague', 'containment'),
  alarm: share,
  life: share,
  hope: share,
  sickness: share,
});

test('in any mood, five minutes repeat no bar and keep to one mode', () => {
  const property = fc.property(moods, fc.string(), (mood, seed) => {
    const bars = range(300 / BAR_SECONDS).map((bar) => barOf(mood, seed, bar));
    expect(new Set(bars.map((notes) => JSON.stringify(notes))).size).toBe(bars.length);
    const pitched = bars
      .flat()
      .filter(({ voice }) => ['pad', 'bell', 'pluck', 'knock'].includes(voice));
    const classes = new Set(
      pitched.map(({ hertz }) => Math.round(12 * Math.log2(hertz / 27.5)) % 12),
    );
    expect(classes.size).toBeLessThanOrEqual(7);
  });
  fc.assert(property, { numRuns: 30 });
});
