import { geoDistance } from 'd3-geo';

/** [longitude, latitude] in degrees. */
export type Position = [number, number];
/** Two indexes into the country table, the lower first, and the traffic between them. */
export type Link = [number, number, number];

export const EARTH_RADIUS_KM = 6371;
export const RADIANS = Math.PI / 180;

export const distanceKm = (a: Position, b: Position) => geoDistance(a, b) * EARTH_RADIUS_KM;
export const clamp = (value: number, low = 0, high = 1) => Math.min(high, Math.max(low, value));
export const round = (value: number, digits: number) => Number(value.toFixed(digits));
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function roundPosition([lon, lat]: Position, digits: number): Position {
  return [round(lon, digits), round(lat, digits)];
}

/** The first of the items with the highest score. */
export function best<T>(items: T[], score: (item: T) => number): T {
  if (items.length === 0) throw new Error('Nothing to choose from.');
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}

/** Applies fitted coefficients to the terms of the same names. */
export function weigh<Term extends string>(
  terms: Record<Term, number>,
  coefficients: Record<NoInfer<Term>, number>,
) {
  return sum((Object.keys(terms) as Term[]).map((term) => terms[term] * coefficients[term]));
}

/** Every pair of the items, each in the order given. */
export function pairsOf<T>(items: T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}

/** The strongest `count` links, plus each country's own strongest `atLeast`. */
export function strongestLinks(links: Link[], count: number, atLeast: number): Link[] {
  const seen = new Map<number, number>();
  const tally = (country: number) => {
    const times = (seen.get(country) ?? 0) + 1;
    seen.set(country, times);
    return times;
  };
  const kept = new Set(
    links
      .toSorted((a, b) => b[2] - a[2])
      .filter(([i, j], rank) => Math.min(tally(i), tally(j)) <= atLeast || rank < count),
  );
  return links.filter((link) => kept.has(link));
}
