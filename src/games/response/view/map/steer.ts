import { distance, type Point } from '../../../../ui/map/projection';
import { POINTS } from './geometry';

const least = (cities: string[], cost: (city: string) => number): string | undefined =>
  cities.filter((city) => cost(city) < Infinity).sort((a, b) => cost(a) - cost(b))[0];

export const cityNear = (cities: string[], point: Point, within: number) =>
  least(cities, (city) =>
    distance(POINTS[city], point) <= within ? distance(POINTS[city], point) : Infinity,
  );

/** The next city in a direction, preferring those most nearly straight ahead. */
export const cityToward = (cities: string[], from: string, [dx, dy]: Point) =>
  least(cities, (city) => {
    const [x, y] = [POINTS[city][0] - POINTS[from][0], POINTS[city][1] - POINTS[from][1]];
    const ahead = x * dx + y * dy;
    return ahead > 0 ? (x * x + y * y) / ahead : Infinity;
  });
