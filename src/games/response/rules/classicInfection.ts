import type { Dice } from '../../../engine/dice';
import { CITY_CAPACITY, CLASSIC } from '../data/balance';
import { byCity, NETWORKS } from './network';
import { here, totalDisease } from './selectors';
import type { Blow, Position } from './state';

const { cities, neighbours } = NETWORKS.classic;

export function classicInfection(position: Position, dice: Dice): Blow[] {
  const counts = byCity(cities, (city) => position.disease[city].length);
  const piecesToLose = CLASSIC.diseaseLimit - totalDisease(position);
  const blows: Blow[] = [];

  const hasRoom = (city: string) => counts[city] < CITY_CAPACITY;
  function place(city: string, from?: string) {
    if (blows.length >= piecesToLose) return;
    counts[city] += 1;
    blows.push({ kind: 'infect', city, strain: CLASSIC.strain, ...(from && { from }) });
  }
  function infect(city: string) {
    if (hasRoom(city)) place(city);
    else for (const linked of neighbours[city].filter(hasRoom)) place(linked, city);
  }
  const draw = (stream: string, among: string[]) =>
    dice(stream).shuffle(among).slice(0, CLASSIC.citiesADraw);
  const isExposed = (city: string) => [city, ...neighbours[city]].some((near) => counts[near] > 0);

  for (let piece = 0; piece < CLASSIC.piecesOnPlayer; piece++) infect(here(position));
  draw('anywhere', cities).forEach(infect);
  draw('exposed', cities.filter(isExposed)).forEach(infect);
  return blows;
}
