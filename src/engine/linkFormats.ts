import * as v from 'valibot';
import type { Format } from './files';
import { hashOf } from './hash';
import { LIMITS } from './limits';
import { wholeNumber } from './parse';
import type { Rules } from './rules';
import { labelOf, type Label, type Played, type Run } from './run';
import { isInOrder, labelSchema, logSchema, OUT_OF_ORDER } from './runFormat';
import { seedSchema, ticksSchema, underRules } from './runFormat';

/** The same game to play, and a result to beat. */
export interface Dare {
  version: number;
  seed: string;
  setup: unknown;
  result: Label;
}

/** A run without its state. Playing the log gives the state back, and `hash` proves it. */
export interface Recording extends Dare {
  ticks: number;
  log: Played[];
  hash: string;
}

export const dareOf = (rules: Rules, run: Run): Dare => ({
  version: run.version,
  seed: run.seed,
  setup: run.setup,
  result: labelOf(rules, run),
});

export const recordingOf = (rules: Rules, run: Run): Recording => ({
  ...dareOf(rules, run),
  ticks: run.ticks,
  log: run.log,
  hash: hashOf(run.state),
});

const dareFields = ({ schemas }: Rules) => ({
  version: wholeNumber(1),
  seed: seedSchema,
  setup: schemas.setup,
  result: labelSchema,
});

export const challengeFormat = (rules: Rules): Format<Dare> => ({
  game: rules.id,
  kind: 'challenge',
  schema: underRules(rules, () => v.object(dareFields(rules))),
});

/** The commands of older rules are never played, so they need not be today's. */
export const replayFormat = (rules: Rules): Format<Recording> => ({
  game: rules.id,
  kind: 'replay',
  schema: underRules(rules, (isCurrent) =>
    v.pipe(
      v.object({
        ...dareFields(rules),
        ticks: ticksSchema(LIMITS.linkTicks),
        log: logSchema(isCurrent ? rules.schemas.command : v.unknown()),
        hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, 'must be 16 hexadecimal digits')),
      }),
      v.check((recording) => isInOrder(rules, recording), OUT_OF_ORDER),
    ),
  ),
});
