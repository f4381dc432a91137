import { centreOf } from './centre';
import { livedLatitude, livedTemperature, wetnessOf } from './climate';
import { best, distanceKm, round, roundPosition } from './maths';
import { portOf } from './ports';
import { outlineOf, type Atlas } from './shapes';
import { gdpUsd, healthCare, populationOf, urbanShare, wealthOf } from './society';
import { PLACES, type Place } from './sources/places';
import type { Sea } from './water';

export type Country = ReturnType<typeof buildCountries>[number];

/** Both sides must list a border, which drops the source's one-sided Sri Lanka–India. */
function bordersOf(place: Place) {
  const lists = (a: Place, b: Place) => a.borders.includes(b.id);
  return PLACES.filter((other) => lists(place, other) && lists(other, place)).map(({ id }) => id);
}

/** The busiest airport, favouring large ones and those near the biggest city. */
function airportOf({ airports, cities }: Place) {
  if (airports.length === 0) return null;
  const main = best(
    airports,
    ({ traffic, large, position }) =>
      (traffic * (large ? 3 : 1)) / (300 + distanceKm(position, cities[0].position)),
  );
  return roundPosition(main.position, 2);
}

export function buildCountries(detailed: Atlas, drawn: Atlas, sea: Sea) {
  const wetness = PLACES.map(wetnessOf);
  return PLACES.map((place, index) => {
    const drier = wetness.filter((other) => other < wetness[index]).length;
    return {
      id: place.id,
      name: place.name,
      region: place.region,
      subregion: place.subregion,
      population: populationOf(place),
      gdp: Number((gdpUsd(place) / 1e9).toPrecision(3)),
      wealth: round(wealthOf(place), 2),
      urban: round(urbanShare(place), 2),
      health: round(healthCare(place), 2),
      temperature: round(
        livedTemperature(place, (id) => outlineOf(detailed, id)),
        1,
      ),
      humidity: round(drier / (PLACES.length - 1), 2),
      latitude: round(livedLatitude(place), 1),
      centre: roundPosition(centreOf(place, outlineOf(drawn, place.id)), 2),
      area: Math.round(place.area),
      borders: bordersOf(place),
      airport: airportOf(place),
      port: place.landlocked ? null : roundPosition(portOf(place, sea), 2),
    };
  });
}
