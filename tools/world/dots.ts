import { geoContains } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import type { Country } from './countries';
import { best, distanceKm, roundPosition, type Position } from './maths';
import type { City } from './sources/places';

/** Steps of 0.1°, nearest first: a city on the coast can fall just outside the simplified shape. */
const NUDGES = [-2, -1, 0, 1, 2]
  .flatMap((east, _, all) => all.map((north): Position => [east / 10, north / 10]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

function dotCount({ population, area }: Country) {
  return Math.max(1, Math.round(3.85 * Math.sqrt(population / 1e6) + 4 * Math.sqrt(area / 1e6)));
}

function ashore([lon, lat]: Position, outline: MultiPolygon) {
  return NUDGES.map(([east, north]) => roundPosition([lon + east, lat + north], 1)).find((point) =>
    geoContains(outline, point),
  );
}

/** Each dot is the city with the most people for its distance from the dots before it. */
export function dotsOf(country: Country, cities: City[], outline: MultiPolygon | undefined) {
  const fallback = roundPosition(country.centre, 1);
  if (!outline) return fallback;
  const count = dotCount(country);
  // Beyond an even spread's spacing, being further away is no more reason to get a dot.
  const roomyKm = Math.sqrt(country.area / count);
  const dots: Position[] = [];
  let sites = cities.map((city) => ({ ...city, clearKm: roomyKm }));
  while (dots.length < count && sites.length > 0) {
    const site = best(sites, ({ population, clearKm }) => population * clearKm ** 2);
    sites = sites.filter((other) => other !== site);
    const dot = ashore(site.position, outline);
    if (!dot || dots.some((other) => String(other) === String(dot))) continue;
    dots.push(dot);
    for (const other of sites) {
      other.clearKm = Math.min(other.clearKm, distanceKm(site.position, other.position));
    }
  }
  return dots.length > 0 ? dots.flat() : (ashore(country.centre, outline) ?? fallback);
}
