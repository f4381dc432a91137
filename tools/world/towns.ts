import type { Country } from './countries';
import { clamp, sum } from './maths';
import type { City } from './sources/places';

/** These three are the format, which `src/ui/map/towns.ts` reads. */
const STEPS_PER_DEGREE = 20;
const SIZES = 6;
const SMALLEST_PEOPLE = 150_000;

/** The source is thin in poor countries, so the count follows the population and not the source. */
const townCount = ({ population, area }: Country) =>
  Math.ceil(5.2 * (population / 1e6) ** 0.8 + 12 * Math.sqrt(area / 1e6));

/**
 * A country's biggest towns from west to east, as a flat list: the step in longitude, the step in
 * latitude, and a size. Between them they stand for everyone who lives in the country.
 */
export function townsOf(country: Country, cities: City[]): number[] {
  const spots = new Map<string, { lon: number; lat: number; people: number }>();
  for (const { position, population } of cities) {
    if (spots.size === townCount(country)) break;
    const [lon, lat] = position.map((degrees) => Math.round(degrees * STEPS_PER_DEGREE));
    // Suburbs join their city, which leaves more lights for the rest of the country.
    const key = `${lon >> 2} ${lat >> 2}`;
    const spot = spots.get(key) ?? { lon, lat, people: 0 };
    spots.set(key, { ...spot, people: spot.people + population });
  }
  const towns = [...spots.values()].sort((a, b) => a.lon - b.lon || a.lat - b.lat);
  const scale = country.population / sum(towns.map(({ people }) => people));
  return towns.flatMap(({ lon, lat, people }, index) => [
    lon - (towns[index - 1]?.lon ?? 0),
    lat - (towns[index - 1]?.lat ?? 0),
    clamp(Math.round(Math.log((people * scale) / SMALLEST_PEOPLE) / Math.log(2.5)), 0, SIZES - 1),
  ]);
}
