import { COUNTRY_SHAPES } from './countryShapes';
import { distance, project, type Point } from './projection';
import { COUNTRIES } from '../../world/countries';

export const CENTRES = COUNTRIES.map(({ centre }) => project(centre));
export const SHAPES = COUNTRIES.map(({ id }) => COUNTRY_SHAPES.get(id));

/** Square map units below which a country gets a marker. */
const TOO_SMALL = 3;
export const SMALL_COUNTRIES = SHAPES.flatMap((shape, country) =>
  (shape?.area ?? 0) < TOO_SMALL ? country : [],
);

const MARKER_REACH_PX = 7;
const SEA_REACH_PX = 30;

/** A tap on a marker picks it, one on land picks that country, and one at sea picks the nearest. */
export function countryAt(point: Point, scale: number, target: Element): number | undefined {
  const nearest = (countries: number[], reach: number) =>
    countries
      .filter((country) => distance(CENTRES[country], point) * scale <= reach)
      .sort((a, b) => distance(CENTRES[a], point) - distance(CENTRES[b], point))
      .at(0);
  const underneath = COUNTRIES.findIndex(({ id }) => id === target.getAttribute('data-country'));
  if (underneath < 0) return nearest([...COUNTRIES.keys()], SEA_REACH_PX);
  return nearest([underneath, ...SMALL_COUNTRIES], MARKER_REACH_PX) ?? underneath;
}
