import type { Random } from '../../../../engine/dice';
import { NETWORK, WAYS, type Way } from '../../../../world/network';
import { remember } from '../remember';
import type { Arrival } from '../state';
import { measureFactor, type Conditions } from './conditions';
import { POPULATION } from './totals';

/** How open a country is to one way of travel, in either direction. */
function openness(at: Conditions, way: Way, country: number): number {
  return way === 'birds' ? 1 : measureFactor(at, country, way);
}

/** What a country sends along each unit of traffic. A fourth root lets a young outbreak out. */
const exportsOf = remember((at: Conditions) => {
  const { infected } = at.world;
  const byWay = (way: Way) => {
    const sent = new Float64Array(infected.length);
    for (let country = 0; country < sent.length; country++) {
      sent[country] =
        infected[country] &&
        Math.sqrt(Math.sqrt(infected[country] / POPULATION[country])) * openness(at, way, country);
    }
    return sent;
  };
  return { air: byWay('air'), sea: byWay('sea'), land: byWay('land'), birds: byWay('birds') };
});

function welcome(at: Conditions, way: Way, country: number): number {
  const aptitude = Math.max(0, (way === 'birds' ? 0 : 1) + at.profile[way]);
  return (
    aptitude &&
    at.edition.travel[way] * aptitude * at.modifiers[country][way] * openness(at, way, country)
  );
}

/** How much a country is exposed in a day by one way. */
export function pressureBy(at: Conditions, way: Way, country: number): number {
  const scale = welcome(at, way, country);
  if (scale === 0) return 0;
  const sent = exportsOf(at)[way];
  const { partners, traffic } = NETWORK[way][country];
  let total = 0;
  for (let link = 0; link < partners.length; link++) total += traffic[link] * sent[partners[link]];
  return scale * total;
}

export function pressureOn(at: Conditions, country: number): number {
  let total = 0;
  for (const way of WAYS) total += pressureBy(at, way, country);
  return total;
}

export const addExposure = ({ edition }: Conditions, exposure: number, pressure: number) =>
  Math.min(edition.travel.mostExposure, exposure + pressure);

/**
 * The daily chance that a country with no cases gets one. It rises with the exposure built up so
 * far, so neither a fluke nor a long run of bad luck decides a game.
 */
export function crossingChance(pressure: number, exposure: number): number {
  const hazard = pressure * exposure * exposure;
  return hazard / (1 + hazard);
}

/** The pressure by one way, split by the country that it comes from. */
export function sourcesOf(at: Conditions, way: Way, country: number) {
  const { partners, traffic } = NETWORK[way][country];
  const sent = exportsOf(at)[way];
  const weights = partners.map((partner, link) => traffic[link] * sent[partner]);
  return { partners, weights };
}

export function pickCrossing(at: Conditions, country: number, random: Random): Arrival {
  const way = WAYS[random.weighted(WAYS.map((candidate) => pressureBy(at, candidate, country)))];
  const { partners, weights } = sourcesOf(at, way, country);
  return { day: at.world.day + 1, country, from: partners[random.weighted(weights)], way };
}
