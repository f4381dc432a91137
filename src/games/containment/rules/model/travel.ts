import { sum } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import { NETWORK } from '../../../../world/network';
import { TRAVEL } from '../../data/balance';
import { termsOf } from '../../data/editions';
import type { Agency } from '../state';
import { at, COUNT, POPULATION, WEALTH, zeros } from './places';

/** Each country's air routes, against those of the country at the end of the average route. */
const ROUTE_COUNTS = NETWORK.air.map(({ traffic }) => sum(traffic));
const USUAL_COUNT = sum(ROUTE_COUNTS.map((count) => count * count)) / sum(ROUTE_COUNTS);

/** Travellers for each unit of a link's traffic, before `TRAVEL`. */
const LOAD = {
  // Routes between hubs fly bigger planes more often: as the root of both ends' route counts.
  air: (a: number, b: number) => Math.sqrt(ROUTE_COUNTS[a] * ROUTE_COUNTS[b]) / USUAL_COUNT,
  sea: () => 1,
  // People cross borders when they can afford to.
  land: (a: number, b: number) =>
    Math.sqrt(Math.min(POPULATION[a], POPULATION[b])) * (0.02 + WEALTH[a] * WEALTH[b]),
};

/** For each country, its partners and the travellers a day to each, by air, sea and land. */
export const ROUTES = COUNTRIES.map((_, from) => {
  const travellers = new Map<number, number>();
  for (const way of ['air', 'sea', 'land'] as const) {
    const { partners, traffic } = NETWORK[way][from];
    partners.forEach((to, link) => {
      const people = TRAVEL[way] * traffic[link] * LOAD[way](from, to);
      travellers.set(to, (travellers.get(to) ?? 0) + people);
    });
  }
  return {
    partners: Uint8Array.from(travellers.keys()),
    travellers: Float64Array.from(travellers.values()),
  };
});

/** The carriers who reach each country in a day. The stricter end of a route sets its traffic. */
export function importsOf(agency: Agency, carriers: Float64Array): Float64Array {
  const { travelLeft } = termsOf(agency);
  const open = zeros();
  for (let country = 0; country < COUNT; country++)
    open[country] = at(travelLeft, agency.inForce.travel[country]);
  const imports = zeros();
  for (let from = 0; from < COUNT; from++) {
    if (carriers[from] === 0) continue;
    const share = carriers[from] / POPULATION[from];
    const { partners, travellers } = ROUTES[from];
    const leaving = open[from];
    for (let link = 0; link < partners.length; link++) {
      const to = partners[link];
      imports[to] += share * travellers[link] * (open[to] < leaving ? open[to] : leaving);
    }
  }
  return imports;
}

/** The countries that the most travellers from one go to. */
export function busiestPartners(country: number, count: number): number[] {
  const { partners, travellers } = ROUTES[country];
  return [...partners.keys()]
    .sort((a, b) => travellers[b] - travellers[a] || a - b)
    .slice(0, count)
    .map((link) => partners[link]);
}

/** Where a country's first case most likely came from, going by each partner's daily cases. */
export function likeliestSource(country: number, cases: Float64Array): number | null {
  const { partners, travellers } = ROUTES[country];
  const risks = travellers.map(
    (people, link) => (people * cases[partners[link]]) / POPULATION[partners[link]],
  );
  const most = Math.max(0, ...risks);
  return most > 0 ? partners[risks.indexOf(most)] : null;
}
