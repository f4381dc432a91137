import { COUNTRIES } from '../world/countries';
import OTHER_NAMES from '../world/data/names.json' with { type: 'json' };

/** Lower-case words, each with a space on both sides, and with no accent or punctuation. */
const wordsOf = (text: string) =>
  ` ${text} `
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Diacritic}|['’]/gu, '')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/ st (?=.)/, ' saint ');
const squeezed = (words: string) => words.replaceAll(' ', '');

const NAMES = COUNTRIES.map(({ name }) => wordsOf(name));
const OTHERS = COUNTRIES.map(({ id }, country) => [id, ...OTHER_NAMES[country]].map(wordsOf));

/** From 0 for the best kind of match, or -1 for none. */
function rankOf(country: number, wanted: string): number {
  const [name, others] = [NAMES[country], OTHERS[country]];
  return [
    squeezed(name) === squeezed(wanted),
    others.some((other) => squeezed(other) === squeezed(wanted)),
    name.startsWith(wanted),
    name.includes(wanted),
    // A short word in another name is more often the start of this one: "de", "la", "the".
    wanted.trim().length > 4 && others.some((other) => other.includes(wanted)),
    name.startsWith(wanted.trimEnd()),
    squeezed(name).includes(squeezed(wanted)),
    others.some((other) => other.includes(wanted.trimEnd())),
  ].indexOf(true);
}

/** By any of a country's names or codes, best match first. With no text, all of them by name. */
export function searchCountries(text: string): number[] {
  const wanted = wordsOf(text);
  const ranks = COUNTRIES.map((_, country) => (wanted === ' ' ? 0 : rankOf(country, wanted)));
  return [...COUNTRIES.keys()]
    .filter((country) => ranks[country] >= 0)
    .sort((a, b) => ranks[a] - ranks[b] || NAMES[a].localeCompare(NAMES[b]));
}
