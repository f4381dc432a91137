import { COUNTRIES } from '../../../world/countries';

const plainly = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .trim();
const NAMES = COUNTRIES.map(({ name }) => plainly(name));

/** By name or code, ignoring accents. Names that start with the text come first. */
export function searchCountries(text: string): number[] {
  const wanted = plainly(text);
  const rank = (country: number) => Number(!NAMES[country].startsWith(wanted));
  return [...COUNTRIES.keys()]
    .filter(
      (country) =>
        NAMES[country].includes(wanted) || COUNTRIES[country].id.toLowerCase() === wanted,
    )
    .sort((a, b) => rank(a) - rank(b) || NAMES[a].localeCompare(NAMES[b]));
}
