import type { Country } from './countries';
import { AIR_FIT } from './fits';
import { distanceKm, pairsOf, round, strongestLinks, sum, weigh, type Link } from './maths';
import { PLACES, type Place } from './sources/places';
import { dependsOn, tradeShare, wasRuledBy } from './ties';

const BUSIEST_LINKS = 3800;
const LINKS_EACH = 2;
const AIRPORTS_EACH = 30;

/** Gravity between the two countries' airports: a big country is near wherever one of them is. */
function airportPull(a: Place, b: Place, rangeKm: number) {
  const pulls = a.airports.slice(0, AIRPORTS_EACH).flatMap((from) =>
    b.airports.slice(0, AIRPORTS_EACH).map((to) => {
      const km = distanceKm(from.position, to.position);
      return (from.traffic * to.traffic) / 1e8 / (1 + (km / rangeKm) ** 3);
    }),
  );
  return Math.log(sum(pulls));
}

/** The terms of the route model. Each is the same in both directions. */
export function airTerms(countries: Country[], i: number, j: number) {
  const [a, b] = [PLACES[i], PLACES[j]];
  const both = (measure: (country: Country, place: Place) => number) =>
    measure(countries[i], a) + measure(countries[j], b);
  const either = (tie: (from: Place, to: Place) => boolean) => Number(tie(a, b) || tie(b, a));
  const km = distanceKm(countries[i].centre, countries[j].centre);
  const beyond = (limitKm: number) => Math.max(0, Math.log(km / limitKm));
  const trade = [tradeShare(a, b), tradeShare(b, a)];
  return {
    constant: 1,
    shortHaulPull: airportPull(a, b, 1500),
    longHaulPull: airportPull(a, b, 6000),
    hubTraffic: both((_, { airports }) => Math.log(airports[0].traffic)),
    allTraffic: both((_, { airports }) => Math.log(sum(airports.map(({ traffic }) => traffic)))),
    largeAirports: both((_, { airports }) =>
      Math.log(1 + airports.filter(({ large }) => large).length),
    ),
    gdp: both(({ gdp }) => Math.log(gdp)),
    population: both(({ population }) => Math.log(population)),
    area: both(({ area }) => Math.log(area)),
    islands: both(({ borders }) => Number(borders.length === 0)),
    landlocked: both(({ port }) => Number(!port)),
    european: both(({ region }) => Number(region === 'Europe')),
    african: both(({ region }) => Number(region === 'Africa')),
    american: both(({ region }) => Number(region === 'Americas')),
    distance: Math.log(km),
    beyond700Km: beyond(700),
    beyond2500Km: beyond(2500),
    beyond9000Km: beyond(9000),
    border: Number(countries[i].borders.includes(b.id)),
    sameRegion: Number(a.region === b.region),
    sameSubregion: Number(a.subregion === b.subregion),
    sharedLanguage: Number(a.languages.some((language) => b.languages.includes(language))),
    sharedCurrency: Number(a.currencies.some((currency) => b.currencies.includes(currency))),
    dependency: either(dependsOn),
    formerRuler: either(wasRuledBy),
    greaterTradeShare: Math.sqrt(Math.max(...trade)),
    lesserTradeShare: Math.sqrt(Math.min(...trade)),
    warmthGap: Math.abs(countries[i].temperature - countries[j].temperature) / 10,
    wealthProduct: countries[i].wealth * countries[j].wealth,
  };
}

/** Modelled routes each way, for the busiest pairs and for each airport's own best partners. */
export function buildAir(countries: Country[]): Link[] {
  const served = countries.flatMap(({ airport }, index) => (airport ? [index] : []));
  const modelled = pairsOf(served).map(([i, j]): Link => [
    i,
    j,
    Math.exp(weigh(airTerms(countries, i, j), AIR_FIT)),
  ]);
  return strongestLinks(modelled, BUSIEST_LINKS, LINKS_EACH).map(([i, j, routes]) => [
    i,
    j,
    Math.max(0.1, round(routes, 1)),
  ]);
}
