import { geoArea, geoCentroid, geoContains } from 'd3-geo';
import type { MultiPolygon as Outline } from 'geojson';
import { feature, mergeArcs, quantize } from 'topojson-client';
import {
  filter,
  filterAttached,
  presimplify,
  simplify,
  sphericalTriangleArea,
} from 'topojson-simplify';
import type { GeometryCollection, MultiPolygon, Polygon, Topology } from 'topojson-specification';
import { distanceKm, EARTH_RADIUS_KM } from './maths';
import { load } from './sources/load';
import { FRENCH_DEPARTMENTS, placeOf, PLACES } from './sources/places';

export type Atlas = Topology<{ countries: GeometryCollection }>;

const SMALLEST_BEND_KM2 = 95;
const SMALLEST_ISLAND_KM2 = 250;
const GRID_STEPS = 10_000;
const DEPARTMENT_REACH_KM = 400;

/** Shapes that have no ISO number, or that the game counts with another country. */
const OWNERS: Record<string, string> = {
  Åland: 'FIN',
  Kosovo: 'XKX',
  'N. Cyprus': 'CYP',
  'Siachen Glacier': 'IND',
  Somaliland: 'SOM',
};

const steradians = (km2: number) => km2 / EARTH_RADIUS_KM ** 2;
const polygon = (arcs: number[][]): Polygon => ({ type: 'Polygon', arcs });

function departmentAt(source: Topology, part: Polygon) {
  const middle = geoCentroid(feature(source, part));
  const distances = FRENCH_DEPARTMENTS.map((id) =>
    distanceKm(middle, placeOf(id).cities[0].position),
  );
  const nearest = Math.min(...distances);
  return nearest < DEPARTMENT_REACH_KM ? FRENCH_DEPARTMENTS[distances.indexOf(nearest)] : undefined;
}

type Reassign = (source: Topology, part: Polygon) => string | undefined;

const SIMFEROPOL: [number, number] = [34.1, 44.95];

/** The source draws who holds Crimea. The game draws it as the United Nations does. */
export const withCrimeaInUkraine: Reassign = (source, part) =>
  geoContains(feature(source, part), SIMFEROPOL) ? 'UKR' : undefined;

/** The 50m atlas with one shape per country, and one without an id for all other land. */
export function detailedAtlas(reassign?: Reassign): Atlas {
  const source: Atlas = load('world-atlas/countries-50m.json');
  const parts = new Map<string | undefined, Polygon[]>();
  for (const shape of source.objects.countries.geometries as (Polygon | MultiPolygon)[]) {
    const { name } = shape.properties as { name: string };
    if (name === 'Antarctica') continue;
    const owner = OWNERS[name] ?? PLACES.find(({ isoNumeric }) => isoNumeric === shape.id)?.id;
    for (const part of (shape.type === 'Polygon' ? [shape.arcs] : shape.arcs).map(polygon)) {
      const id =
        reassign?.(source, part) || (owner === 'FRA' && departmentAt(source, part)) || owner;
      parts.set(id, [...(parts.get(id) ?? []), part]);
    }
  }
  const geometries = [...parts].map(([id, list]) => ({ ...mergeArcs(source, list), id }));
  return { ...source, objects: { countries: { type: 'GeometryCollection', geometries } } };
}

/** The Amazon's channels are narrower than a simplified line is true, so they cross each other. */
export const isInAmazonDelta = ([lon, lat]: number[]) =>
  lon > -53 && lon < -48.2 && lat > -2.8 && lat < 1.1;

/** The atlas that the game draws. Its lines run straight past the points that are `isSkipped`. */
export function simplifyAtlas(detailed: Atlas, isSkipped?: (point: number[]) => boolean): Atlas {
  const weighted = presimplify(detailed as Topology<never>, sphericalTriangleArea);
  for (const arc of weighted.arcs)
    for (const point of arc.slice(1, -1)) if (isSkipped?.(point)) point[2] = 0;
  const coarse = quantize(
    simplify(weighted, steradians(SMALLEST_BEND_KM2)),
    GRID_STEPS,
  ) as Topology<never>;
  const touchesNeighbour = filterAttached(coarse);
  const kept = filter(coarse, (ring, isHole) => {
    const enclosed = geoArea(feature(coarse, polygon([ring as unknown as number[]])));
    const area = isHole ? 4 * Math.PI - enclosed : enclosed;
    // Simplifying can turn a sliver inside out, and d3-geo would then fill the rest of the globe.
    if (area > 2 * Math.PI) return false;
    return area > steradians(touchesNeighbour(ring, isHole) ? 1 : SMALLEST_ISLAND_KM2);
  }) as Atlas;
  const { countries } = kept.objects;
  countries.geometries = countries.geometries.filter(({ type }) => type !== null);
  return kept;
}

export function outlineOf(atlas: Atlas, id: string): Outline | undefined {
  const shape = atlas.objects.countries.geometries.find((geometry) => geometry.id === id);
  return shape && feature(atlas, shape as MultiPolygon).geometry;
}
