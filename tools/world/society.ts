import { clamp, sum } from './maths';
import { figure } from './sources/factbook';
import { FRENCH_DEPARTMENTS, placeOf, PLACES, type Place } from './sources/places';

const PEOPLE = 'People and Society';
/** GDP per head of an overseas department, as a share of France's. */
const DEPARTMENT_INCOME = 0.55;
const POOREST_USD = 300;
const RICHEST_USD = 80_000;

const between = (value: number, low: number, high: number) => clamp((value - low) / (high - low));

/** A Factbook figure; failing that France's for a department, or else the subregion's median. */
export function figureOrTypical(place: Place, ...path: string[]): number {
  const { factbook } = FRENCH_DEPARTMENTS.includes(place.id) ? placeOf('FRA') : place;
  const nearby = PLACES.filter(({ subregion }) => subregion === place.subregion)
    .flatMap((other) => figure(other.factbook, ...path) ?? [])
    .sort((a, b) => a - b);
  const value = figure(factbook, ...path) ?? nearby.at(nearby.length >> 1);
  if (value === undefined) throw new Error(`No ${path.join(', ')} for ${place.id} or near it.`);
  return value;
}

export function populationOf(place: Place): number {
  const counted = place.population ?? figure(place.factbook, PEOPLE, 'Population');
  if (!counted) throw new Error(`No population for ${place.id}.`);
  if (place.id !== 'FRA') return counted;
  return counted - sum(FRENCH_DEPARTMENTS.map(placeOf).map(populationOf));
}

export function gdpUsd(place: Place): number {
  if (FRENCH_DEPARTMENTS.includes(place.id)) {
    return populationOf(place) * gdpPerHead(placeOf('FRA')) * DEPARTMENT_INCOME;
  }
  const gdp =
    figure(place.factbook, 'Economy', 'GDP (official exchange rate)') ??
    figure(place.factbook, 'Economy', 'GDP (purchasing power parity)');
  if (!gdp) throw new Error(`No GDP for ${place.id}.`);
  return gdp;
}

const gdpPerHead = (place: Place) => gdpUsd(place) / populationOf(place);

export function wealthOf(place: Place) {
  return between(Math.log(gdpPerHead(place)), Math.log(POOREST_USD), Math.log(RICHEST_USD));
}

export function urbanShare(place: Place) {
  return figureOrTypical(place, PEOPLE, 'Urbanization', 'urban population') / 100;
}

/** Doctors, and two outcomes that show whether care reaches people. */
export function healthCare(place: Place) {
  const doctors = figureOrTypical(place, PEOPLE, 'Physicians density');
  const lifespan = figureOrTypical(place, PEOPLE, 'Life expectancy at birth', 'total population');
  const infantDeaths = figureOrTypical(place, PEOPLE, 'Infant mortality rate', 'total');
  const scores = [
    between(Math.sqrt(doctors), 0, 2),
    between(lifespan, 50, 83),
    between(Math.log(infantDeaths), Math.log(100), Math.log(2)),
  ];
  return sum(scores) / scores.length;
}
