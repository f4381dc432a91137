import Papa from 'papaparse';
import { clip } from '../../../../engine/characters';
import { InputError, numberBetween } from '../../../../engine/parse';
import { readNumber } from '../../../../ui/readNumber';
import type { Point } from '../model/fit';
import { LAST_DAY, SETTINGS } from '../model/settings';
import { datesIn, DAY, dayIn, isDate, type DateOrder } from './times';
import { TABLE_FAULTS } from './words';

export const MOST_CHARACTERS = 100_000;
const LEAST_COUNTS = 3;

export class AmbiguousDates extends InputError {}

interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
}

const TOTAL = /^(grand )?(total|sum|suma|soma|итого|всего|المجموع|الإجمالي|合计|总计)(?!\p{L})/iu;
const DAY_HEADING = new RegExp(`^(${DAY})(?!\\p{L})`, 'iu');
const NO_COUNTS = new RegExp(`^(|#|date|${DAY})$`, 'i');

const countSchema = numberBetween(0, SETTINGS.population.most);
const isMissing = (cell = '') => /^(|[-–—.]|n\/?a|null|nan|#n\/a)$/i.test(cell);
const isFigure = (cell: string) => /^[-−+]?[\d.,'’\s]*\d(e[-+]?\d+)?$/i.test(cell) && !isDate(cell);
const isTime = (cell: string) => dayIn(cell) !== undefined || isDate(cell);

/** It has a count, and something beside it. */
const isData = ({ cells }: Row) =>
  cells.filter(Boolean).length >= 2 &&
  cells.some(isFigure) &&
  cells.filter((cell) => isFigure(cell) || isTime(cell)).length >= 2;

/** A comma is tried after the others, since it may be a decimal one. */
function rowsOf(text: string): Row[] {
  const readings = ['\t', ';', '|', ',', ' '].map((delimiter) =>
    Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter })
      .data.map((cells, index) => ({
        row: index + 1,
        cells: cells.map((cell) => cell.trim()).filter((cell) => cell || delimiter !== ' '),
      }))
      .filter(({ cells }) => cells.some(Boolean)),
  );
  return (
    readings.find((rows) => rows.slice(0, 50).filter(isData).length > 1) ??
    readings.find((rows) => rows.slice(0, 50).some(isData)) ??
    []
  );
}

/** The first date is day 1, since its cases were caught before it. Numbered days stay as they are. */
function daysOf(rows: Row[], column: number, order?: DateOrder): number[] {
  const cells = rows.map((one) => one.cells[column] ?? '');
  const areDates = cells.filter(isDate).length > cells.length / 2;
  const readings = areDates
    ? (order ? [order] : (['dayFirst', 'monthFirst'] as const)).map((one) => datesIn(cells, one))
    : [cells.map(dayIn)];
  const gaps = (reading: unknown[]) => reading.filter((day) => day === undefined).length;
  const [best, other] = readings.sort((a, b) => gaps(a) - gaps(b));
  const at = (index: number) => ({ row: rows[index].row, cell: clip(cells[index], 40) });
  if (gaps(best) > 0) throw new InputError(TABLE_FAULTS.notTime(at(best.indexOf(undefined))));
  const differing =
    other && gaps(other) === 0 ? best.findIndex((day, index) => day !== other[index]) : -1;
  if (differing >= 0) throw new AmbiguousDates(TABLE_FAULTS.dayOrMonth(at(differing)));
  const first = Math.min(...(best as number[]));
  // A spreadsheet may save dates as their serial numbers.
  return (best as number[]).map((day) => (areDates || first > LAST_DAY ? day - first + 1 : day));
}

function countsOf(rows: Row[], column: number): (number | undefined)[] {
  // Beside plain whole numbers, 1,234 and 1.234 are thousands: people come whole.
  const cells = rows.map((one) => one.cells[column] ?? '');
  const areWhole =
    cells.some((cell) => /^[1-9]\d*$/.test(cell)) &&
    !cells.some((cell) => /[.,]\d{1,2}$|^0[.,]/.test(cell));
  return cells.map((cell, index) => {
    if (isMissing(cell)) return undefined;
    const plain = /^[\d.,]+e[-+]?\d+$/i.test(cell)
      ? Number(cell.replace(',', '.')).toFixed(2)
      : cell;
    const reading = readNumber(
      areWhole && /^\d{1,3}[.,]\d{3}$/.test(plain) ? plain.replace(/[.,]/, '') : plain,
      countSchema,
    );
    if ('problem' in reading)
      throw new InputError(
        TABLE_FAULTS.notCount({
          row: rows[index].row,
          cell: clip(cell, 40),
          problem: reading.problem,
        }),
      );
    return reading.value;
  });
}

/** The rows from the first count to the last, and the header above them. Titles, notes and a total are left out. */
function bodyOf(rows: Row[]) {
  const hasCount = ({ cells }: Row) =>
    (cells.some(isDate)
      ? cells.length >= 2
      : cells.filter(Boolean).length >= 2 && cells.some(isFigure)) &&
    !cells.some((cell) => TOTAL.test(cell));
  const sound = rows.findIndex(isData);
  if (sound < 0) throw new InputError(TABLE_FAULTS.noRows());
  const first = rows.slice(0, sound).findLastIndex((row) => !hasCount(row)) + 1;
  return {
    header: first > 0 ? rows[first - 1].cells : [],
    body: rows.slice(first, rows.findLastIndex(hasCount) + 1),
    sample: rows[sound].cells,
  };
}

/** Days and counts from a table as people save or paste it. `choice` is which of its columns of counts. */
export function readTable(
  text: string,
  choice = 0,
  order?: DateOrder,
): { headings: string[]; points: Point[] } {
  if (text.length > MOST_CHARACTERS)
    throw new InputError(TABLE_FAULTS.tooLong({ most: MOST_CHARACTERS }));
  const { header, body, sample } = bodyOf(rowsOf(text));
  const hasHeader = header.filter(Boolean).length >= 2;
  const tooWide =
    hasHeader && body.find(({ cells }) => cells.findLastIndex(Boolean) >= header.length);
  if (tooWide && header.length >= sample.findLastIndex(Boolean))
    throw new InputError(TABLE_FAULTS.tooWide({ row: tooWide.row }));

  const [time] = [
    sample.findIndex(isDate),
    header.findIndex((cell, column) => DAY_HEADING.test(cell) && isTime(sample[column] ?? '')),
    sample.findIndex(isTime),
    0,
  ].filter((column) => column >= 0);
  // A column with no heading, or of the same days over again, holds no counts.
  const columns = [...sample.keys()].filter(
    (column) =>
      column !== time &&
      isFigure(sample[column]) &&
      (!hasHeader || !NO_COUNTS.test(header[column] ?? '')),
  );
  if (columns.length === 0) throw new InputError(TABLE_FAULTS.noRows());
  const [days, counts] = [daysOf(body, time, order), countsOf(body, columns[choice] ?? columns[0])];
  days.forEach((day, index) => {
    const { row } = body[index];
    if (day > LAST_DAY) throw new InputError(TABLE_FAULTS.tooLate({ row, last: LAST_DAY }));
    if (days.indexOf(day) < index)
      throw new InputError(TABLE_FAULTS.twice({ row, first: body[days.indexOf(day)].row }));
  });
  const points = counts.flatMap((count, index): Point[] =>
    count === undefined ? [] : [[days[index], count]],
  );
  if (points.length < LEAST_COUNTS)
    throw new InputError(TABLE_FAULTS.tooFew({ least: LEAST_COUNTS }));
  return {
    headings: columns.map(
      (column) =>
        (hasHeader && clip(header[column], 40)) || TABLE_FAULTS.column({ number: column + 1 }),
    ),
    points: points.sort(([a], [b]) => a - b),
  };
}
