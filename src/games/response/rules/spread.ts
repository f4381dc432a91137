import { CITY_CAPACITY, STANDARD } from '../data/balance';
import { CITIES } from '../data/cities';
import type { Strain } from '../data/strains';
import { NETWORKS } from './network';
import { roleOf } from './selectors';
import type { Blow, Position } from './state';
import { turnsToSurge } from './waves';

/**
 * What follows in the standard rules when these cities are drawn. A city breaks out at most once a
 * phase, so which cities are hit does not depend on the order of the draw.
 */
export function spread(position: Position, drawn: string[]): Blow[] {
  const { disease, players, surgeCity } = position;
  const shielded = players.find((player) => roleOf(player).shieldsCity)?.city;
  const hits = new Map<string, number>();
  const blows: Blow[] = [];

  function infect(city: string, strain: Strain, from?: string) {
    const load = (hits.get(city) ?? disease[city].length) + 1;
    if (load > CITY_CAPACITY + 1) return;
    const kind = city === shielded ? 'shield' : load > CITY_CAPACITY ? 'outbreak' : 'infect';
    blows.push(from ? { kind, city, strain, from } : { kind, city, strain });
    if (kind !== 'shield') hits.set(city, load);
    if (kind !== 'outbreak') return;
    for (const linked of NETWORKS.standard.neighbours[city]) infect(linked, strain, city);
  }

  for (const city of drawn) infect(city, CITIES[city].strain);
  if (surgeCity && turnsToSurge(position) === 1) {
    const { strain } = CITIES[surgeCity];
    blows.push({ kind: 'surge', city: surgeCity, strain });
    for (let piece = 0; piece < STANDARD.surgePieces; piece++) infect(surgeCity, strain);
  }
  return blows;
}
