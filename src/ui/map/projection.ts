import { geoGraticule10, geoNaturalEarth1, geoPath } from 'd3-geo';

export type LonLat = [lon: number, lat: number];
/** In map units: the world is `WORLD.width` across, whatever the zoom. */
export type Point = [x: number, y: number];

export const WORLD = { width: 1000, height: 470 };

// Turned so that the cut runs through the Bering Strait and leaves Siberia whole.
const projection = geoNaturalEarth1().rotate([-11, 0]).scale(182.8).translate([500, 268]);

export const project = (place: LonLat): Point => projection(place) ?? [0, 0];

/** SVG path data for any GeoJSON. Lines follow great circles and split at the map's edge. */
export const pathOf = geoPath(projection).digits(2);

export const GRATICULE = pathOf(geoGraticule10()) ?? '';

export const distance = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(ax - bx, ay - by);
