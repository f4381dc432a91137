import * as v from 'valibot';
import { mergeTables } from '../engine/merging';
import type { Migration } from '../engine/rules';
import type { RunSummary } from '../engine/run';
import { migrateSummary, runSummarySchema } from '../formats/runFormat';
import { updateSingleton, type Singleton } from '../saves/items';

import { useSingleton } from '../saves/useStored';
import { addToCalendar, calendarFormat, entryOf, mergeCalendars, type Calendar } from './calendar';

const resultSchema = v.object({
  date: v.pipe(v.string(), v.isoDate()),
  first: runSummarySchema,
  best: runSummarySchema,
});
export type DailyResult = v.InferOutput<typeof resultSchema>;

function isBetter(one: RunSummary, other: RunSummary) {
  const wins = Number(one.status === 'won') - Number(other.status === 'won');
  const unaided = Number(one.marks.length === 0) - Number(other.marks.length === 0);
  return (wins || unaided || one.score - other.score) > 0;
}

function combined(old: DailyResult, next: DailyResult): DailyResult {
  if (old.date !== next.date) return old.date > next.date ? old : next;
  return isBetter(next.best, old.best) ? { ...old, best: next.best } : old;
}

function withFinish(old: DailyResult | undefined, date: string, finish: RunSummary) {
  const next = { date, first: finish, best: finish };
  return old?.date === date ? combined(old, next) : next;
}

/** What a finished run shows before it has been recorded. Someone else's finish adds nothing. */
export function resultWith(old: DailyResult | undefined, date: string, finish: RunSummary) {
  if (!finish.marks.includes('imported')) return withFinish(old, date, finish);
  return old?.date === date ? old : undefined;
}

const withHeadlinesAsIds: Migration = (data) =>
  Object.fromEntries(
    Object.entries(v.parse(v.record(v.string(), v.looseObject({})), data)).map(([game, result]) => [
      game,
      { ...result, first: migrateSummary(result.first), best: migrateSummary(result.best) },
    ]),
  );

/** Each game's latest daily challenge, which playing it again cannot take away. */
export const dailiesFormat: Singleton<Record<string, DailyResult>> = {
  game: 'app',
  kind: 'dailies',
  schema: v.record(v.string(), resultSchema),
  migrations: [withHeadlinesAsIds],
  merge: (mine, theirs) => mergeTables(mine, theirs, combined),
  initial: {},
};

export function recordDaily(game: string, date: string, finish: RunSummary) {
  void addToCalendar(entryOf(game, date, finish));
  return updateSingleton(dailiesFormat, (all) => ({
    ...all,
    [game]: withFinish(all[game], date, finish),
  }));
}

/** With the latest dailies, which may date from before there was a calendar. */
export function useCalendar(): Calendar | undefined {
  const [calendar, latest] = [useSingleton(calendarFormat), useSingleton(dailiesFormat)];
  if (!calendar || !latest) return undefined;
  return Object.entries(latest)
    .map(([game, { date, best }]) => entryOf(game, date, best))
    .reduce(mergeCalendars, calendar);
}
