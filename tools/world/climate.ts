import { geoCentroid } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import { HUMIDITY_FIT } from './fits';
import { clamp, distanceKm, RADIANS, sum, weigh } from './maths';
import { figureOrTypical } from './society';
import { figure, text } from './sources/factbook';
import { FRENCH_DEPARTMENTS, PLACES, type Place } from './sources/places';

const TROPIC = 23.5;
const SMALL_ISLAND_KM2 = 15_000;
/** How much of a territory's unusual cold is put down to mountains and ice where few live. */
const EMPTY_HIGHLAND_SHARE = 0.35;

/** The yearly mean °C of lowland at a latitude: flat near the equator, then about 0.7° a degree. */
const lowlandTemperature = (latitude: number) =>
  27 - 47 * Math.sin(Math.max(0, Math.abs(latitude) - 10) * RADIANS) ** 2;

export function livedLatitude({ cities }: Place) {
  const people = sum(cities.map(({ population }) => population));
  return sum(cities.map(({ population, position }) => population * position[1])) / people;
}

/** The territory's mean, moved to where its people live. A gap follows the nearest three. */
export function livedTemperature(
  place: Place,
  outlineOf: (id: string) => MultiPolygon | undefined,
): number {
  const latitude = livedLatitude(place);
  const usual = lowlandTemperature(latitude);
  if (place.territoryTemperature === undefined) {
    const away = (other: Place) => distanceKm(place.cities[0].position, other.cities[0].position);
    const nearest = PLACES.filter((other) => other.territoryTemperature !== undefined)
      .sort((a, b) => away(a) - away(b))
      .slice(0, 3);
    const anomalies = nearest.map(
      (other) => livedTemperature(other, outlineOf) - lowlandTemperature(livedLatitude(other)),
    );
    return usual + sum(anomalies) / anomalies.length;
  }
  const outline = outlineOf(place.id);
  const middle = outline ? geoCentroid(outline)[1] : latitude;
  const anomaly = place.territoryTemperature - lowlandTemperature(middle);
  // In the tropics the cool highlands are where people do live.
  const emptyHighlands = anomaly < 0 && Math.abs(latitude) > TROPIC;
  return usual + anomaly * (emptyHighlands ? 1 - EMPTY_HIGHLAND_SHARE : 1);
}

export function humidityTerms(place: Place) {
  // The departments' climates are all described on France's page, as tropical and humid.
  const climate = FRENCH_DEPARTMENTS.includes(place.id)
    ? 'tropical; humid'
    : text(place.factbook, 'Geography', 'Climate').toLowerCase();
  const says = (words: RegExp) => Number(words.test(climate));
  const island = place.borders.length === 0;
  // Rain runs straight off a small island, so its rivers say nothing about its climate.
  const waterKm3 =
    island && place.area < SMALL_ISLAND_KM2
      ? undefined
      : figure(place.factbook, 'Geography', 'Total renewable water resources');
  const latitude = Math.abs(livedLatitude(place));
  return {
    runoff: waterKm3 ? Math.log(clamp((waterKm3 * 1e6) / place.area, 2, 3000)) : 0,
    runoffUnknown: Number(!waterKm3),
    forest: Math.sqrt(figureOrTypical(place, 'Geography', 'Land use', 'forest') / 100),
    desert: says(/desert/),
    mostlyDry: says(/^[^;]*(desert|arid|dry)/),
    tropical: says(/^[^;]*\b(tropical|equatorial)/),
    rainy: says(/monsoon|humid|marine|maritime/),
    island: Number(island),
    desertBelt: says(/desert|arid|dry|mediterranean/) * Math.exp(-(((latitude - 26) / 9) ** 2)),
    latitude: latitude / 90,
  };
}

/** No source has rainfall, so this estimates log(rain ÷ (°C + 10)), up to a constant. */
export const wetnessOf = (place: Place) => weigh(humidityTerms(place), HUMIDITY_FIT);
