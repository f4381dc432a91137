import { CITIES } from '../data/cities';
import { CLASSIC_LINKS, STANDARD_LINKS, type Links } from '../data/links';

interface Network {
  cities: string[];
  links: [string, string][];
  neighbours: Record<string, string[]>;
  /** `routes[from][to]` is a shortest way, without `from`. */
  routes: Record<string, Record<string, string[]>>;
}

export const byCity = <T>(cities: string[], value: (city: string) => T): Record<string, T> =>
  Object.fromEntries(cities.map((city) => [city, value(city)]));

function routesFrom(origin: string, neighbours: Network['neighbours']) {
  const routes = new Map<string, string[]>([[origin, []]]);
  // A map's iterator also visits what is added on the way, which makes this breadth first.
  for (const [city, route] of routes) {
    for (const next of neighbours[city]) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return Object.fromEntries(routes);
}

function networkOf(table: Links): Network {
  const links = Object.entries(table).flatMap(([from, ends]) =>
    ends.map((to): [string, string] => [from, to]),
  );
  const cities = Object.keys(CITIES).filter((city) => links.some((link) => link.includes(city)));
  const neighbours = byCity(cities, (city) =>
    links.filter((link) => link.includes(city)).map(([a, b]) => (a === city ? b : a)),
  );
  return {
    cities,
    links,
    neighbours,
    routes: byCity(cities, (city) => routesFrom(city, neighbours)),
  };
}

export const NETWORKS = { classic: networkOf(CLASSIC_LINKS), standard: networkOf(STANDARD_LINKS) };
