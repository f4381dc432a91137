import { COUNTRIES, indexOfCountry } from './countries';
import air from './data/air.json' with { type: 'json' };
import sea from './data/sea.json' with { type: 'json' };

export const WAYS = ['air', 'sea', 'land', 'birds'] as const;
export type Way = (typeof WAYS)[number];

/** One country's links by one way of travel. Two flat lists, because they are read every day. */
export interface Links {
  partners: number[];
  traffic: number[];
}

const FLYWAY_PARTNERS = 10;

function bothWays(pairs: number[][], trafficOf: (weight: number) => number): Links[] {
  const links = COUNTRIES.map((): Links => ({ partners: [], traffic: [] }));
  for (const [a, b, weight] of pairs) {
    links[a].partners.push(b);
    links[b].partners.push(a);
    links[a].traffic.push(trafficOf(weight));
    links[b].traffic.push(trafficOf(weight));
  }
  return links;
}

/** Flat degrees, as the map shows them: near enough for birds and bubbles, with no trigonometry. */
export const degreesApart = (a: number, b: number) =>
  degreesBetween(COUNTRIES[a].centre, COUNTRIES[b].centre);

export function degreesBetween(
  [lonA, latA]: readonly number[],
  [lonB, latB]: readonly number[],
): number {
  const across = 180 - Math.abs(180 - Math.abs(lonA - lonB));
  return Math.sqrt(across * across + (latA - latB) * (latA - latB));
}

const evenly = (partners: number[], each: number): Links => ({
  partners,
  traffic: partners.map(() => each),
});

const nearestTo = (country: number) =>
  COUNTRIES.map((_, other) => ({ other, degrees: degreesApart(country, other) }))
    .filter(({ other }) => other !== country)
    .sort((a, b) => a.degrees - b.degrees)
    .slice(0, FLYWAY_PARTNERS)
    .map(({ other }) => other);

export const NETWORK: Record<Way, Links[]> = {
  air: bothWays(air, (routes) => routes),
  sea: bothWays(sea, Math.sqrt),
  land: COUNTRIES.map(({ borders }) => evenly(borders.map(indexOfCountry), 1)),
  birds: COUNTRIES.map((_, country) => evenly(nearestTo(country), 1 / FLYWAY_PARTNERS)),
};
