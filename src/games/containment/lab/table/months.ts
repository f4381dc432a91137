import { LANGUAGES } from '../../../../language/languages';

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15));

const nameOf = (time: number, locale: string, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' })
    .formatToParts(time)
    .find(({ type }) => type === 'month')
    ?.value.replace('.', '')
    .toLowerCase();

/** Alone and beside a day, which Russian tells apart. */
const WAYS = (['long', 'short'] as const).flatMap((month): Intl.DateTimeFormatOptions[] => [
  { month },
  { month, day: 'numeric' },
]);

const ENGLISH_NAMES = new Map(
  Object.values(LANGUAGES).flatMap(({ locale }) =>
    MONTHS.flatMap((time) =>
      WAYS.map((way) => [nameOf(time, locale, way), nameOf(time, 'en-US', { month: 'short' })]),
    ),
  ),
);

/** A month's name in any of the app's languages, in English. Any other word stays as it is. */
export const monthInEnglish = (word: string) =>
  // Chinese numbers its months, and a number may be a day.
  (/\p{L}/u.test(word) && ENGLISH_NAMES.get(word.toLowerCase())) || word;
