import * as v from 'valibot';
import { isRecord } from '../engine/json';
import { wholeNumber } from '../engine/parse';
import { MARKS, type Rules, type WordedRules } from '../engine/rules';
import { RUN_VERSION, summariseRun, type Played, type Run } from '../engine/run';
import { diagnosis } from '../engine/diagnosis';
import { TooNewError, type Format } from './files';
import { FILE_LIMITS } from './limits';
import { RUN_FORMAT } from './words';

export const seedSchema = v.pipe(v.string(), v.normalize(), v.maxLength(FILE_LIMITS.seedLength));
export const scoreSchema = v.pipe(v.number(), v.finite());
const marksSchema = v.pipe(v.array(v.picklist(MARKS)), v.maxLength(MARKS.length));
const statusSchema = v.picklist(['playing', 'won', 'lost']);
const contestSchema = v.union([
  v.object({ date: v.pipe(v.string(), v.isoDate()) }),
  v.object({ score: scoreSchema, status: v.optional(statusSchema) }),
]);

const words = v.pipe(v.string(), v.maxLength(FILE_LIMITS.nameLength));
const headlineSchema = v.object({
  id: words,
  values: v.record(words, v.union([words, scoreSchema, v.object({ id: words, english: words })])),
});

/** Version 1 of a summary held its headline as an English sentence. */
export const migrateSummary = (summary: unknown) =>
  isRecord(summary) && typeof summary.headline === 'string'
    ? { ...summary, headline: { id: 'sentence', values: { text: summary.headline } } }
    : summary;

export const runSummarySchema = v.object({
  status: statusSchema,
  headline: headlineSchema,
  score: scoreSchema,
  marks: marksSchema,
  challenge: v.optional(contestSchema),
});

export const ticksSchema = (most: number) =>
  v.pipe(
    wholeNumber(),
    v.maxValue(most, () => RUN_FORMAT.pastLimit({ most })),
  );

/** Counted before its commands are read, so that an endless log is refused at once. */
export const logSchema = (command: v.GenericSchema) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray, diagnosis('notList')),
    v.maxLength(FILE_LIMITS.commands, () =>
      RUN_FORMAT.pastLimitCommands({ commands: FILE_LIMITS.commands }),
    ),
    v.array(v.object({ tick: wholeNumber(), command })),
  );

export const OUT_OF_ORDER = RUN_FORMAT.commandsDoNot;
export const isInOrder = (rules: Rules, { log, ticks }: { log: Played[]; ticks: number }) =>
  (Boolean(rules.tick) || ticks === 0) &&
  log.every(({ tick }, index) => tick <= (log[index + 1]?.tick ?? ticks));

/** Looks for signs of a newer app first, because the rest may be in a shape that is yet to come. */
export const unlessTooNew = <T>(rules: Rules, schema: v.GenericSchema<unknown, T>) =>
  v.lazy((data) => {
    const { version, setup } = isRecord(data) ? data : {};
    const isLater = typeof version === 'number' && version > RUN_VERSION;
    if (isLater || rules.isTooNew?.(setup)) throw new TooNewError();
    return schema;
  });

export const isRunFormat = (format: Format): format is Format<Run> =>
  format.summariseRun !== undefined;

/** A `run` is a named save or an exported file. An `autosave` is named for its slot. */
export function runFormat(rules: WordedRules, kind: 'run' | 'autosave' = 'run'): Format<Run> {
  const { id, schemas, migrations } = rules;
  const schema = v.pipe(
    v.object({
      version: wholeNumber(1),
      seed: seedSchema,
      setup: schemas.setup,
      ticks: ticksSchema(FILE_LIMITS.ticks),
      log: logSchema(schemas.command),
      marks: marksSchema,
      challenge: v.optional(contestSchema),
      state: schemas.state,
    }),
    v.check((run) => isInOrder(rules, run), OUT_OF_ORDER),
  );
  return {
    game: id,
    kind,
    migrations,
    schema: unlessTooNew(rules, schema),
    summariseRun: (run) => summariseRun(rules, run),
  };
}
