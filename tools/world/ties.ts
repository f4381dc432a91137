import { text } from './sources/factbook';
import { FRENCH_DEPARTMENTS, type Place } from './sources/places';

/** What the Factbook calls a country in running text, where that is not its name. */
const NICKNAMES: Record<string, string[]> = {
  ARE: ['UAE'],
  COD: ['Democratic Republic of the Congo'],
  GBR: ['UK', 'British'],
  MKD: ['Macedonia'],
  MMR: ['Burma'],
  NLD: ['Dutch'],
  RUS: ['Soviet Union'],
  USA: ['US'],
};

const namesOf = (place: Place) => [...place.aliases, ...(NICKNAMES[place.id] ?? [])].join('|');

/** The partner's share, 0–1, of a country's exports and imports. Only main partners are listed. */
export function tradeShare(place: Place, partner: Place) {
  const listed = new RegExp(`(?:^|, )(?:${namesOf(partner)}) ([\\d.]+)%`);
  const percent = (heading: string) =>
    Number(listed.exec(text(place.factbook, 'Economy', heading))?.[1] ?? 0);
  return (percent('Exports - partners') + percent('Imports - partners')) / 200;
}

function mentions(place: Place, heading: string, other: Place) {
  return new RegExp(`\\b(?:${namesOf(other)})\\b`).test(
    text(place.factbook, 'Government', heading),
  );
}

export function dependsOn(place: Place, ruler: Place) {
  if (FRENCH_DEPARTMENTS.includes(place.id)) return ruler.id === 'FRA';
  return mentions(place, 'Dependency status', ruler);
}

export const wasRuledBy = (place: Place, ruler: Place) => mentions(place, 'Independence', ruler);
