import { messages } from '../../../language/messages';
import { COUNTRIES } from '../../../world/countries';
import cities from '../../../world/data/cities.json' with { type: 'json' };

/** The largest city of each country, by the country's id. */
export const CITY_WORDS = messages(
  'plague.cities',
  Object.fromEntries(COUNTRIES.map(({ id }, country) => [id, cities[country]])),
);
