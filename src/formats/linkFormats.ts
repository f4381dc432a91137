import * as v from 'valibot';
import { isRecord } from '../engine/json';
import { wholeNumber } from '../engine/parse';
import type { Migration, WordedRules } from '../engine/rules';
import { fingerprintOf, summariseRun, type Played, type Run, type RunSummary } from '../engine/run';
import { diagnosis } from '../engine/diagnosis';
import { versionOf, type Format } from './files';
import { FILE_LIMITS } from './limits';
import {
  isInOrder,
  logSchema,
  migrateSummary,
  OUT_OF_ORDER,
  runFormat,
  runSummarySchema,
  seedSchema,
  ticksSchema,
  unlessTooNew,
} from './runFormat';

/** The same game to play, and a result to beat. */
export interface Challenge {
  version: number;
  seed: string;
  setup: unknown;
  result: RunSummary;
}

/** A run without its state. Playing the log gives the state back, and `hash` proves it. */
export interface Recording extends Challenge {
  ticks: number;
  log: Played[];
  hash: string;
  /** The version of the run format, and so of the state's shape, that `hash` was taken under. */
  shape: number;
}

const shapeOf = (rules: WordedRules) => versionOf(runFormat(rules));

export const challengeOf = (rules: WordedRules, run: Run): Challenge => ({
  version: run.version,
  seed: run.seed,
  setup: run.setup,
  result: summariseRun(rules, run),
});

export const recordingOf = (rules: WordedRules, run: Run): Recording => ({
  ...challengeOf(rules, run),
  ticks: run.ticks,
  log: run.log,
  hash: fingerprintOf(rules, run.state),
  shape: shapeOf(rules),
});

/** A change of the state's shape changes its hash but not the game, so the result stands in. */
export function endsAsRecorded(
  rules: WordedRules,
  { state }: Run,
  { hash, shape, result }: Recording,
) {
  if (shape === shapeOf(rules)) return fingerprintOf(rules, state) === hash;
  const { status, score } = rules.summary(state);
  return status === result.status && score === result.score;
}

const challengeFields = ({ schemas }: WordedRules) => ({
  version: wholeNumber(1),
  seed: seedSchema,
  setup: schemas.setup,
  result: runSummarySchema,
});

const MIGRATIONS: Migration[] = [
  (data) => (isRecord(data) ? { ...data, result: migrateSummary(data.result) } : data),
];

export const challengeFormat = (rules: WordedRules): Format<Challenge> => ({
  game: rules.id,
  kind: 'challenge',
  migrations: MIGRATIONS,
  schema: unlessTooNew(rules, v.object(challengeFields(rules))),
});

export const replayFormat = (rules: WordedRules): Format<Recording> => ({
  game: rules.id,
  kind: 'replay',
  migrations: MIGRATIONS,
  schema: unlessTooNew(
    rules,
    v.pipe(
      v.object({
        ...challengeFields(rules),
        ticks: ticksSchema(FILE_LIMITS.linkTicks),
        log: logSchema(rules.schemas.command),
        hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, diagnosis('notHash'))),
        shape: wholeNumber(1),
      }),
      v.check((recording) => isInOrder(rules, recording), OUT_OF_ORDER),
    ),
  ),
});
