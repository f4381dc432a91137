import { countryName } from '../language/countries';
import { byName } from '../language/format';
import { COUNTRIES } from '../world/countries';
import OTHER_NAMES from '../world/data/names.json' with { type: 'json' };

/** Lower-case words, each with a space on both sides, and with no accent or punctuation. */
const wordsOf = (text: string) =>
  ` ${text} `
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Diacritic}|\p{Mn}|['’]/gu, '')
    // Arabic is often typed with the one for the other.
    .replaceAll('ة', 'ه')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/ st (?=.)/, ' saint ');
const squeezed = (words: string) => words.replaceAll(' ', '');

const ENGLISH = COUNTRIES.map(({ name }) => wordsOf(name));
const OTHERS = COUNTRIES.map(({ id }, country) => [id, ...OTHER_NAMES[country]].map(wordsOf));

/** In the page's language, and in English. */
const namesOf = (country: number) => [wordsOf(countryName(country)), ENGLISH[country]];

/** From 0 for the best kind of match, or -1 for none. */
function rankOf(country: number, wanted: string): number {
  const [names, others] = [namesOf(country), OTHERS[country]];
  const [own] = names;
  return [
    names.some((name) => squeezed(name) === squeezed(wanted)),
    others.some((other) => squeezed(other) === squeezed(wanted)),
    names.some((name) => name.startsWith(wanted)),
    names.some((name) => name.includes(wanted)),
    // A short word in another name is more often the start of this one: "de", "la", "the".
    wanted.trim().length > 4 && others.some((other) => other.includes(wanted)),
    own.startsWith(wanted.trimEnd()),
    names.some((name) => squeezed(name).includes(squeezed(wanted))),
    others.some((other) => other.includes(wanted.trimEnd())),
  ].indexOf(true);
}

/** A shorter word is one slip away from too many names. */
const SHORTEST_MISSPELT = 5;

/** Whether one letter added, dropped or changed, or two swapped, makes one text of the other. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1);
}

const misspelt = (wanted: string) =>
  [...COUNTRIES.keys()].filter(
    (country) =>
      wanted.length >= SHORTEST_MISSPELT &&
      namesOf(country).some((name) => isOneSlipApart(squeezed(name), wanted)),
  );

/** By any of a country's names or codes, best match first, or else by a name with one slip. With no text, all of them by name. */
export function searchCountries(text: string): number[] {
  const wanted = wordsOf(text);
  const ranks = COUNTRIES.map((_, country) => (wanted === ' ' ? 0 : rankOf(country, wanted)));
  const found = [...COUNTRIES.keys()]
    .filter((country) => ranks[country] >= 0)
    .sort((a, b) => ranks[a] - ranks[b] || byName(countryName(a), countryName(b)));
  return found.length > 0 ? found : misspelt(squeezed(wanted));
}
