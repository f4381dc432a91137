import { NumberParser } from '@internationalized/number';
import * as v from 'valibot';
import { inWords } from '../engine/diagnosis';
import { formatToEdit } from '../language/format';
import { intl } from '../language/intl';
import { NUMBER_FAULTS } from './words';

/** A number with a least and a greatest value, as `wholeNumber` and `numberBetween` make. A further check brings its own words. */
export type NumberSchema = v.GenericSchema<number, number> & {
  pipe: readonly { type: string; requirement?: unknown }[];
};

function rangeOf({ pipe }: NumberSchema): string {
  const check = (type: string) => pipe.find((one) => one.type === type)?.requirement;
  const bounds = { low: Number(check('min_value')), high: Number(check('max_value')) };
  return check('integer') ? NUMBER_FAULTS.notWhole(bounds) : NUMBER_FAULTS.outOfRange(bounds);
}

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

type Reading = { value: number } | { problem: string };

/** What the language takes the mark in "1,500" or "1.500" for, if it uses that mark at all. */
const roleOfMark = (text: string) =>
  intl()
    .formatNumberToParts(12_345.6)
    .find(({ value }) => /^[.,]$/.test(value) && text.includes(value))?.type;

/** Reads what a player typed. Where a mark could part thousands or a fraction, the language decides. */
export const readTyped = (typed: string, schema: NumberSchema) =>
  readNumber(typed, schema, roleOfMark(inAscii(typed)));

/** Reads a number from anywhere, with a point or a comma for fractions and for thousands. */
export function readNumber(typed: string, schema: NumberSchema, markIs?: string): Reading {
  const text = inAscii(typed);
  const fitting = CONVENTIONS.filter(({ shape }) => shape.test(text));
  const readings = [...new Set(fitting.map(({ parser }) => parser.parse(text.replaceAll(' ', ''))))]
    .filter(Number.isFinite)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  if (readings.length === 0) return { problem: NUMBER_FAULTS.notNumber() };

  const [small, large] = readings;
  // "2.000" was hardly meant as 2, even where 2000 is too much.
  const isHardlySmall = large !== undefined && Number.isInteger(small);
  const meant =
    markIs === 'group' ? large : markIs === 'decimal' && !isHardlySmall ? small : undefined;
  if (meant !== undefined && v.is(schema, meant)) return { value: meant };

  const results = readings.map((one) => v.safeParse(schema, one, { abortPipeEarly: true }));
  const allowed = results.filter(({ success }) => success);
  if (allowed.length > 1 || isHardlySmall)
    return {
      problem: NUMBER_FAULTS.ambiguous({ small: formatToEdit(small), large: formatToEdit(large) }),
    };
  const result = allowed[0] ?? results[0];
  return result.success
    ? { value: result.output }
    : {
        problem:
          result.issues[0].type === 'check' ? inWords(result.issues[0].message) : rangeOf(schema),
      };
}
