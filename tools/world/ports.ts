import { best, distanceKm, type Position } from './maths';
import { text } from './sources/factbook';
import type { City, Place } from './sources/places';
import { nearestSeaCell, positionOf, type Sea } from './water';

const COASTAL_KM = 35;

const plain = (words: string) =>
  ` ${words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\W+/g, ' ')} `;

/** The first coastal city among: container ports, the biggest city, other ports, other cities. */
export function portOf({ cities, factbook }: Place, sea: Sea): Position {
  const inlandKm = ({ position }: City) => {
    const cell = nearestSeaCell(sea, position);
    return cell === undefined ? Infinity : distanceKm(position, positionOf(cell));
  };
  const ports = (...kind: string[]) =>
    text(factbook, 'Transportation', 'Ports and terminals', ...kind);
  const namedIn = (list: string) => {
    const names = plain(list);
    return cities.filter(({ name }) => names.includes(plain(name.replace(/ City$/, ''))));
  };
  const candidates = [
    ...namedIn(ports('container port(s) (TEUs)') + ports('container port(s)')),
    cities[0],
    ...namedIn(ports('major seaport(s)')),
    ...namedIn(ports()),
    ...cities,
  ];
  const coastal = candidates.find((city) => inlandKm(city) <= COASTAL_KM);
  return (coastal ?? best(cities, (city) => -inlandKm(city))).position;
}
