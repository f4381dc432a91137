import { expect, test } from 'vitest';
import { CENTRES } from '../../src/ui/map/geometry';
import { countOf, lightField } from '../../src/ui/map/lightField';
import { distance } from '../../src/ui/map/projection';
import { TOWNS } from '../../src/ui/map/towns';
import { COUNTRIES, indexOfCountry } from '../../src/world/countries';

const PATCH = { left: 0, top: 0, width: 500, height: 235, scale: 0.5, density: 1 };
const COLOURS = [null, '#ff5d55'];
const everywhere = (shares) => COUNTRIES.map(() => shares);

test('every country has lights, and the world has at least 10,000', () => {
  expect(TOWNS.map((towns) => towns.length > 0)).toEqual(everywhere(true));
  expect(TOWNS.flat().length).toBeGreaterThanOrEqual(10_000);
  const kenya = indexOfCountry('KEN');
  expect(Math.max(...TOWNS[kenya].map(({ at }) => distance(at, CENTRES[kenya])))).toBeLessThan(20);
});

test('some is never shown as none, nor most as all', () => {
  expect([0, 1e-9, 0.5, 0.9999, 1].map((share) => countOf(share, 10))).toEqual([0, 1, 5, 9, 10]);
});

test('a picture that was changed step by step equals one drawn afresh', () => {
  const [stepped, fresh] = [lightField(PATCH), lightField(PATCH)];
  stepped.show(COLOURS, everywhere([0, 0.8]));
  stepped.show(COLOURS, everywhere([0.3, 0.2]));
  fresh.show(COLOURS, everywhere([0.3, 0.2]));
  expect(fresh.pixels.some(Boolean)).toBe(true);
  expect(Buffer.compare(Buffer.from(stepped.pixels), Buffer.from(fresh.pixels))).toBe(0);
  stepped.show(COLOURS, everywhere([1, 0]));
  expect(stepped.pixels.some(Boolean)).toBe(false);
});

test('only what changed is drawn again', () => {
  const field = lightField(PATCH);
  field.show(COLOURS, everywhere([0, 0]));
  expect(field.show(COLOURS, everywhere([0, 0]))).toBeUndefined();
  const [, , width] = field.show(COLOURS, everywhere([0, 0]).with(indexOfCountry('KEN'), [0, 1]));
  expect(width).toBeLessThan(30);
});
