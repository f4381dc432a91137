import { feature, mesh, neighbors } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { pathOf } from './projection';
import shapes from './shapes.json' with { type: 'json' };

const topology = shapes as unknown as Topology<{ countries: GeometryCollection }>;
const { countries } = topology.objects;
const drawn = feature(topology, countries).features.map((shape) => ({
  id: shape.id,
  path: pathOf(shape) ?? '',
  area: pathOf.area(shape),
}));

/** By ISO alpha-3 code, with the area in square map units. The smallest countries have none. */
export const COUNTRY_SHAPES = new Map(
  drawn.filter(({ id }) => id).map((shape) => [String(shape.id), shape]),
);

export const LAND = drawn.map(({ path }) => path).join('');
export const BORDERS = pathOf(mesh(topology, countries, (a, b) => a !== b)) ?? '';

const NEIGHBOURS = neighbors(countries.geometries);
const traced = new Map<string, string>();

/** Among its neighbours alone, since dozens of countries can close on one day. */
function traceBorders(id: string) {
  const own = countries.geometries.findIndex((shape) => shape.id === id);
  const geometries = own < 0 ? [] : [own, ...NEIGHBOURS[own]].map((at) => countries.geometries[at]);
  const near = { ...countries, geometries: [...new Set(geometries)] };
  return pathOf(mesh(topology, near, (a, b) => a !== b && (a.id === id || b.id === id))) ?? '';
}

/** The land borders of one country, by its ISO alpha-3 code. */
export function bordersOf(id: string) {
  const path = traced.get(id) ?? traceBorders(id);
  traced.set(id, path);
  return path;
}
