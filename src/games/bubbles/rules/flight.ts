import { range } from '../../../engine/numbers';
import { CANNON, TOUCH_DISTANCE, WIDTH } from '../data/balance';
import { EMPTY } from '../data/kinds';
import { contentAt, nearestOf, NEIGHBOURS, PLACES, type Grid, type Point } from './grid';

const RADIUS = 0.5;
/** How far a shot's centre travels from wall to wall. */
const LANE = WIDTH - 2 * RADIUS;
const ALL_PLACES = range(PLACES.length);

/** Taylor's series, because `Math.sin` differs between browsers. Good to 1e-11 within ±90°. */
export function sine(degrees: number): number {
  const x = (degrees * Math.PI) / 180;
  let series = 1;
  for (let n = 14; n >= 2; n -= 2) series = 1 - ((x * x) / (n * (n + 1))) * series;
  return x * series;
}

const headingOf = (angle: number) => ({ dx: sine(angle), dy: -sine(90 - Math.abs(angle)) });

/** Worked out from the cannon each time, so that no error builds up from tick to tick. */
export function positionAt(angle: number, flown: number): Point {
  const { dx, dy } = headingOf(angle);
  const unfolded = Math.abs(CANNON.x - RADIUS + dx * flown) % (2 * LANE);
  return { x: RADIUS + LANE - Math.abs(unfolded - LANE), y: CANNON.y + dy * flown };
}

/** The straight stretches of a flight to the ceiling: where each starts, and how far along. */
function legsOf(angle: number) {
  const { dx, dy } = headingOf(angle);
  const toCeiling = (RADIUS - CANNON.y) / dy;
  const legs = [];
  let leg = { ...CANNON, dx, dy, from: 0 };
  while (leg.from < toCeiling) {
    const wall = leg.dx > 0 ? WIDTH - RADIUS : RADIUS;
    const to = Math.min(toCeiling, leg.from + Math.abs((wall - leg.x) / dx));
    legs.push({ ...leg, to });
    leg = { x: wall, y: CANNON.y + dy * to, dx: -leg.dx, dy, from: to };
  }
  return { legs, toCeiling };
}

/** How far from the cannon a shot first touches something, once it has already `flown` so far. */
export function reachOf(grid: Grid, angle: number, flown = 0): number {
  const { legs, toCeiling } = legsOf(angle);
  let reach = toCeiling;
  for (const { x, y, dx, dy, from, to } of legs) {
    if (from > reach) break;
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] === EMPTY) continue;
      const place = PLACES[cell];
      const aside = (place.x - x) * dy - (place.y - y) * dx;
      if (Math.abs(aside) >= TOUCH_DISTANCE) continue;
      const abreast = from + (place.x - x) * dx + (place.y - y) * dy;
      const halfChord = Math.sqrt(TOUCH_DISTANCE * TOUCH_DISTANCE - aside * aside);
      const touch = Math.max(abreast - halfChord, from, flown);
      if (touch <= Math.min(abreast + halfChord, to)) reach = Math.min(reach, touch);
    }
  }
  return reach;
}

/** The free places that would hold a bubble: on the ceiling, or beside another. */
export const openPlaces = (grid: Grid) =>
  ALL_PLACES.filter(
    (cell) =>
      contentAt(grid, cell) === EMPTY &&
      (PLACES[cell].row === 0 || NEIGHBOURS[cell].some((next) => grid[next] !== EMPTY)),
  );

export const landingCell = (grid: Grid, angle: number, flown = 0, open = openPlaces(grid)) =>
  nearestOf(open, positionAt(angle, reachOf(grid, angle, flown)));
