import { differenceInCalendarDays, isValid, parse } from 'date-fns';
import { monthInEnglish } from './months';

export type DateOrder = 'dayFirst' | 'monthFirst';

/** Over the words and numbers of a date, whatever stood between them. */
const FORMATS: Record<DateOrder | 'plain', string[]> = {
  plain: [
    'yyyy M d',
    'yyyyMMdd',
    'yyyy MMMM d',
    'd MMMM yy',
    'd MMMM yyyy',
    'd MMMM',
    'MMMM d yy',
    'MMMM d yyyy',
    'MMMM d',
  ],
  dayFirst: ['d M yy', 'd M yyyy'],
  monthFirst: ['M d yy', 'M d yyyy'],
};

/** Not a leap year's, so a date with no year has the usual February. */
const EPOCH = new Date(2001, 0, 1);

const wordsOf = (cell: string) =>
  cell
    .replace(/[T\s]\d{1,2}:\d\d.*$/, '')
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/i, '')
    .replace(/(\d)(st|nd|rd|th)\b/i, '$1')
    .replace(/\bsept\b/i, 'Sep')
    // 1 de marzo de 2020, 1 марта 2020 г., 2020年3月1日
    .replace(/\bde\b|(?<=\d\s*)г\.?$|[年月日]/gi, ' ')
    .match(/\d+|\p{L}+/gu)
    ?.map(monthInEnglish)
    .join(' ') ?? '';

function dateIn(cell: string, formats: string[]): number | undefined {
  const words = wordsOf(cell);
  const date = formats
    .map((format) => parse(words, format, EPOCH))
    .find((one) => isValid(one) && one.getFullYear() >= 1000);
  return date && differenceInCalendarDays(date, EPOCH);
}

export const isDate = (cell: string) => dateIn(cell, Object.values(FORMATS).flat()) !== undefined;

/** "Day" in each of the app's languages, as a pattern. */
export const DAY = 'days?|d[ií]as?|день|дни|اليوم|يوم|天数?|第';
const DAY_CELL = new RegExp(`^(?:(?:${DAY})\\s*)?(\\d{1,6})(?:[.,]0+|\\s*天)?$`, 'i');

export function dayIn(cell: string): number | undefined {
  const digits = DAY_CELL.exec(cell)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A column of dates, counted from some day long ago. A cell that is no date in this order is undefined. */
export const datesIn = (cells: string[], order: DateOrder) =>
  cells.map((cell) => dateIn(cell, [...FORMATS.plain, ...FORMATS[order]]));
