import { expect, test } from 'vitest';
import { COUNTRIES, indexOfCountry } from '../../../src/world/countries';
import { CLOSURES } from '../../../src/games/plague/data/measures';
import { courseOf, greatCircle, wraps } from '../../../src/ui/map/paths';
import { BUBBLE_PX, placeBubbles, placeMarks } from '../../../src/games/plague/view/map/placing';
import { notableTrips, ordinaryTrips } from '../../../src/games/plague/view/map/trips';
import { searchCountries } from '../../../src/ui/searchCountries';
import { CENTRES } from '../../../src/ui/map/geometry';
import { distance, WORLD } from '../../../src/ui/map/projection';
import { fc } from '../../support';
import { begin, finish, wait, withMeasures } from './play';

test('Tokyo to Los Angeles crosses the Pacific, not the map', () => {
  const points = greatCircle([139.8, 35.5], [-118.4, 33.9]);
  expect(points.filter((point, step) => step > 0 && wraps(points[step - 1], point))).toHaveLength(
    1,
  );
  expect(points.every(([x]) => Math.abs(x - WORLD.width / 2) > 200)).toBe(true);
  expect(courseOf(points).length).toBeLessThan(WORLD.width / 2);
});

test('every first case by air or sea comes with a red vehicle', () => {
  let vehicles = 0;
  const { state } = finish(begin(), 'adaptive', (run) => {
    vehicles += notableTrips(run.state).filter(
      (trip) => trip.bringsFirstCase && trip.isCarrier,
    ).length;
  });
  expect(vehicles).toBe(
    state.world.arrivals.filter(({ way }) => way === 'air' || way === 'sea').length,
  );
  expect(vehicles).toBeGreaterThan(50);
});

test('nothing leaves a closed airport or port', () => {
  expect(ordinaryTrips(wait(begin(), 3).state, 4).length).toBeGreaterThan(0);
  expect(ordinaryTrips(withMeasures(wait(begin(), 3), CLOSURES).state, 4)).toEqual([]);
});

test('bubbles stay on screen, apart, and out from under panels', () => {
  const anchor = fc.tuple(
    fc.integer({ min: -500, max: 1700 }),
    fc.integer({ min: -500, max: 1200 }),
  );
  const card = { left: 12, top: 300, right: 284, bottom: 648 };
  fc.assert(
    fc.property(fc.array(anchor, { maxLength: 4 }), (anchors) => {
      const spots = placeBubbles(anchors, 1180, 660, [card]);
      const radius = BUBBLE_PX / 2;
      spots.forEach(([x, y], index) => {
        expect(Math.min(x, y, 1180 - x, 660 - y)).toBeGreaterThanOrEqual(radius);
        expect(x - radius >= card.right || y + radius <= card.top).toBe(true);
        for (const other of spots.slice(0, index))
          expect(distance(other, [x, y])).toBeGreaterThanOrEqual(BUBBLE_PX);
      });
    }),
  );
});

test('a search ignores accents and case, and takes a code', () => {
  expect(searchCountries(' REUNION')).toEqual([indexOfCountry('REU')]);
  expect(searchCountries('usa')).toContain(indexOfCountry('USA'));
  expect(COUNTRIES[searchCountries('guinea')[0]].name).toBe('Guinea');
});

test('on a small map neighbours’ laboratories are nudged apart, and one off screen stays there', () => {
  const points = ['DEU', 'CHE', 'AUT', 'USA'].map((id) => CENTRES[indexOfCountry(id)]);
  const view = { scale: 0.5, x: -200, y: 0, width: 200, height: 200 };
  const unmoved = points.map(([x, y]) => [x / 2 - 200, y / 2]);
  const spots = placeMarks(points, view);
  const closest = ([a, b, c]) => Math.min(distance(a, b), distance(a, c), distance(b, c));
  expect(closest(unmoved)).toBeLessThan(10);
  expect(closest(spots)).toBeGreaterThan(15.9);
  expect(spots[3]).toEqual(unmoved[3]);
  expect(spots[3][0]).toBeLessThan(0);
});
