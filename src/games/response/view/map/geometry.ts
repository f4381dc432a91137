import { clamp } from '../../../../engine/numbers';
import { project, WORLD, type Point } from '../../../../ui/map/projection';
import { CITIES } from '../../data/cities';
import { byCity } from '../../rules/network';

export const POINTS = byCity(Object.keys(CITIES), (city) => project(CITIES[city].place));

export const pixelOf = (city: string, scale: number): Point => [
  POINTS[city][0] * scale,
  POINTS[city][1] * scale,
];

/** In pixels. Markers shrink with the map, so that the closest two never touch. */
export const markerRadius = (scale: number) => clamp(13 * scale, 3, 19);

const BOW = 0.13;

function arc([ax, ay]: Point, [bx, by]: Point) {
  return `M${ax} ${ay}Q${(ax + bx) / 2} ${(ay + by) / 2 - Math.abs(bx - ax) * BOW} ${bx} ${by}`;
}

/** The shorter way round: a link over the Pacific leaves by one edge and returns by the other. */
export function linkPath(from: string, to: string): string {
  const [a, b] = [POINTS[from], POINTS[to]];
  if (Math.abs(a[0] - b[0]) <= WORLD.width / 2) return arc(a, b);
  const turn = Math.sign(a[0] - b[0]) * WORLD.width;
  return arc(a, [b[0] + turn, b[1]]) + arc([a[0] - turn, a[1]], b);
}
