import { geoArea, geoAzimuthalEqualArea, geoCentroid, geoContains } from 'd3-geo';
import type { MultiPolygon, Polygon } from 'geojson';
import { best, sum, type Position } from './maths';
import { load } from './sources/load';
import type { Place } from './sources/places';

const polylabel: (rings: Position[][], precision: number) => Position = load('polylabel').default;

/** People count as well as size, so that Malaysia's main land is the peninsula and not Borneo. */
function mainLand({ cities }: Place, outline: MultiPolygon): Polygon {
  const lands = outline.coordinates.map((coordinates): Polygon => ({
    type: 'Polygon',
    coordinates,
  }));
  return best(lands, (land) => {
    const homes = cities.slice(0, 40).filter(({ position }) => geoContains(land, position));
    return geoArea(land) * (1 + sum(homes.map(({ population }) => population)));
  });
}

/** The point deepest inside the main land, or the biggest town of a country with no shape. */
export function centreOf(place: Place, outline: MultiPolygon | undefined): Position {
  if (!outline) return place.cities[0].position;
  const land = mainLand(place, outline);
  const [lon, lat] = geoCentroid(land);
  const flatten = geoAzimuthalEqualArea().rotate([-lon, -lat]).scale(1000);
  const rings = land.coordinates.map((ring) =>
    ring.map((at) => flatten(at as Position) as Position),
  );
  return flatten.invert?.(polylabel(rings, 0.02)) as Position;
}
