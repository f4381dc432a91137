import { NumberParser } from '@internationalized/number';
import * as v from 'valibot';

export type NumberSchema = v.GenericSchema<number, number>;

/** The parser skips a group mark wherever it stands, so each way of writing has its shape too. */
const CONVENTIONS = [
  { locale: 'en', shape: /^[+-]?([1-9]\d{0,2}([, ]\d{3})+|\d*)(\.\d*)?$/ },
  { locale: 'de', shape: /^[+-]?([1-9]\d{0,2}([. ]\d{3})+|\d*)(,\d*)?$/ },
].map(({ locale, shape }) => ({ parser: new NumberParser(locale), shape }));

/** The first knows most of the world's digits, but not the Persian ones. */
const DIGIT_PARSERS = ['en', 'en-u-nu-arabext'].map((locale) => new NumberParser(locale));
const MARKS: Record<string, string> = {
  '−': '-',
  '–': '-',
  '٫': '.',
  '٬': ' ',
  "'": ' ',
  '’': ' ',
};

const inAscii = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[%٪\p{Cf}]/gu, '')
    .replace(/\p{Nd}/gu, (digit) =>
      String(DIGIT_PARSERS.map((one) => one.parse(digit)).find(Number.isFinite)),
    )
    .replace(/./g, (mark) => MARKS[mark] ?? mark)
    .trim();

/** Reads what a player typed, with a point or a comma for fractions and for thousands. */
export function readNumber(
  typed: string,
  schema: NumberSchema,
): { value: number } | { problem: string } {
  const text = inAscii(typed);
  const fitting = CONVENTIONS.filter(({ shape }) => shape.test(text));
  const readings = [...new Set(fitting.map(({ parser }) => parser.parse(text.replaceAll(' ', ''))))]
    .filter(Number.isFinite)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  if (readings.length === 0) return { problem: 'Enter a number, such as 5 or 0.5.' };

  const results = readings.map((one) => v.safeParse(schema, one, { abortPipeEarly: true }));
  const allowed = results.filter(({ success }) => success);
  // "2.000" was hardly meant as 2, even where 2000 is too much.
  if (readings.length > 1 && (allowed.length > 1 || Number.isInteger(readings[0]))) {
    return { problem: `This could be ${readings.join(' or ')}. Write thousands with no mark.` };
  }
  const result = allowed[0] ?? results[0];
  return result.success
    ? { value: result.output }
    : { problem: `This ${result.issues[0].message}.` };
}
