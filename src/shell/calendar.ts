import * as v from 'valibot';
import { mergeTables } from '../engine/merging';
import type { Summary } from '../engine/rules';
import { scoreSchema } from '../formats/runFormat';
import { updateSingleton, type Singleton } from '../saves/items';

const resultSchema = v.object({ isWon: v.boolean(), score: scoreSchema });
type Result = v.InferOutput<typeof resultSchema>;

/** By date, and then by game. */
export type Calendar = Record<string, Record<string, Result>>;

const better = (a: Result, b: Result) =>
  (Number(b.isWon) - Number(a.isWon) || b.score - a.score) > 0 ? b : a;

export const mergeCalendars = (mine: Calendar, theirs: Calendar) =>
  mergeTables(mine, theirs, (a, b) => mergeTables(a, b, better));

/** The best finish of every daily challenge so far. */
export const calendarFormat: Singleton<Calendar> = {
  game: 'app',
  kind: 'calendar',
  schema: v.record(v.pipe(v.string(), v.isoDate()), v.record(v.string(), resultSchema)),
  merge: mergeCalendars,
  initial: {},
};

export const entryOf = (game: string, date: string, { status, score }: Summary): Calendar => ({
  [date]: { [game]: { isWon: status === 'won', score } },
});

export const addToCalendar = (entry: Calendar) =>
  updateSingleton(calendarFormat, (old) => mergeCalendars(old, entry));

const MS_A_DAY = 86_400_000;
export const daysAfter = (date: string, days: number) =>
  new Date(Date.parse(date) + days * MS_A_DAY).toISOString().slice(0, 10);

/** Days in a row with a daily finished. Today does not break it until it is over. */
export function streakOf(calendar: Calendar, today: string): number {
  let days = 0;
  while (daysAfter(today, -days - 1) in calendar) days += 1;
  return days + Number(today in calendar);
}
