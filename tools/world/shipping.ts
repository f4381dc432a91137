import type { Country } from './countries';
import { clamp, round, strongestLinks, type Link } from './maths';
import { laneOf, voyagesFrom, type Voyage } from './voyages';
import type { Sea } from './water';

const TRUNK_LINKS = 290;
const TRADE_LINKS_EACH = 2;
const NEIGHBOURS_EACH = 3;
/** Two economies of this many billion US$, a short hop apart, make a link of weight 1. */
const UNIT_GDP = 100;
const HALVING_KM = 3000;

function weightOf(a: Country, b: Country, km: number) {
  return ((a.gdp * b.gdp) / UNIT_GDP ** 2) ** 0.35 / (1 + km / HALVING_KM);
}

/** Sea links (big trade, and each port's nearest neighbours) and the lane that each one follows. */
export function buildShipping(countries: Country[], sea: Sea) {
  const ports = countries.flatMap(({ port }, index) => (port ? [{ index, port }] : []));
  const crossings = ports.flatMap((from, n) => {
    const onward = ports.slice(n + 1);
    const voyages: Voyage[] = voyagesFrom(
      sea,
      from.port,
      onward.map(({ port }) => port),
    );
    return onward.map((to, m) => {
      const voyage = voyages[m];
      const weight = weightOf(countries[from.index], countries[to.index], voyage.km);
      const trade: Link = [from.index, to.index, weight];
      const nearness: Link = [from.index, to.index, -voyage.km];
      return { from, to, voyage, trade, nearness };
    });
  });
  const chosen = new Set([
    ...strongestLinks(
      crossings.map(({ trade }) => trade),
      TRUNK_LINKS,
      TRADE_LINKS_EACH,
    ),
    ...strongestLinks(
      crossings.map(({ nearness }) => nearness),
      0,
      NEIGHBOURS_EACH,
    ),
  ]);
  const kept = crossings.filter(({ trade, nearness }) => chosen.has(trade) || chosen.has(nearness));
  return {
    links: kept.map(({ trade: [i, j, weight] }): Link => [i, j, round(clamp(weight, 0.05, 10), 2)]),
    lanes: kept.map(({ from, to, voyage }) => laneOf(sea, from.port, voyage, to.port)),
  };
}
