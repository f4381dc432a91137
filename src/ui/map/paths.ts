import { geoDistance, geoInterpolate } from 'd3-geo';
import { range } from '../../engine/numbers';
import { project, WORLD, type LonLat, type Point } from './projection';

export const placesOf = (flat: number[]) =>
  range(flat.length / 2).map((pair): LonLat => [flat[2 * pair], flat[2 * pair + 1]]);

const STEP_DEGREES = 5;

export function greatCircle(from: LonLat, to: LonLat): Point[] {
  const along = geoInterpolate(from, to);
  const steps = 2 + Math.ceil((geoDistance(from, to) * 180) / Math.PI / STEP_DEGREES);
  return range(steps + 1).map((step) => project(along(step / steps)));
}

/** Follows straight legs of longitude and latitude, each the short way around. */
export function seaLane(places: LonLat[]): Point[] {
  const legs = places.slice(1).flatMap(([toLon, toLat], leg) => {
    const [lon, lat] = places[leg];
    const east = ((toLon - lon + 540) % 360) - 180;
    const north = toLat - lat;
    const steps = Math.ceil(Math.hypot(east, north) / STEP_DEGREES);
    return range(steps).map((step): LonLat => [
      lon + (east * (step + 1)) / steps,
      lat + (north * (step + 1)) / steps,
    ]);
  });
  return [places[0], ...legs].map(project);
}

/** Whether a step leaves one edge of the map and comes back at the other. */
export const wraps = ([ax]: Point, [bx]: Point) => Math.abs(ax - bx) > WORLD.width / 3;

export const lineThrough = (points: Point[]) =>
  points
    .map(
      (point, step) =>
        `${step === 0 || wraps(points[step - 1], point) ? 'M' : 'L'}${point[0].toFixed(1)} ${point[1].toFixed(1)}`,
    )
    .join('');

/** A path's length, and the share of it at which each point is passed. */
export function courseOf(points: Point[]) {
  let length = 0;
  const travelled = points.map((point, step) => {
    const before = points[step - 1];
    if (before && !wraps(before, point))
      length += Math.hypot(point[0] - before[0], point[1] - before[1]);
    return length;
  });
  return {
    length,
    times: travelled.map((far, step) => (length > 0 ? far / length : step / (points.length - 1))),
  };
}

/** Transforms that put a vehicle on each point of a path, facing its way. */
export function keyframesAlong(points: Point[]) {
  let heading = 0;
  return points.map((point, step) => {
    const after = points[step + 1];
    if (after && !wraps(point, after)) {
      const bearing = (Math.atan2(after[1] - point[1], after[0] - point[0]) * 180) / Math.PI;
      // Turn the short way, or it would spin as its bearing passes 180°.
      heading += bearing - heading - 360 * Math.round((bearing - heading) / 360);
    }
    const size = !after ? 0.01 : step > 0 ? 1 : 0.3;
    return `translate(${point[0].toFixed(1)}px, ${point[1].toFixed(1)}px) rotate(${Math.round(heading)}deg) scale(${size})`;
  });
}
