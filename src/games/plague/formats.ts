import * as v from 'valibot';
import { diagnosis } from '../../engine/diagnosis';
import type { Format } from '../../formats/files';
import type { Singleton } from '../../saves/items';
import { BLANK_DIRECTED_SCENARIO } from './data/edition3/scenarios';
import { SCENARIO_LIMITS, scenarioSchema, type Scenario } from './data/scenario';
import { mergeRecords } from './records/mergeRecords';
import { recordsSchema, type Records } from './records/records';

export const recordsFormat: Singleton<Records> = {
  game: 'plague',
  kind: 'records',
  schema: recordsSchema,
  // Format 1 held the records of the only edition that there was.
  migrations: [(records) => ({ 1: records })],
  merge: mergeRecords,
  initial: {},
};

const optionsSchema = v.object({
  guide: v.boolean(),
  autoCollect: v.boolean(),
  /** Ids of the guide's steps that have been read. */
  dismissed: v.optional(v.array(v.string())),
  skipsMoments: v.optional(v.boolean()),
  /** Edition 2's start screen stored these: the genes last chosen, and those that had been looked at. */
  genes: v.optional(v.array(v.string())),
  seenGenes: v.optional(v.array(v.string())),
});

export const optionsFormat: Singleton<v.InferOutput<typeof optionsSchema>> = {
  game: 'plague',
  kind: 'options',
  schema: optionsSchema,
  initial: { guide: true, autoCollect: false },
};

export const scenarioFormat: Format<Scenario> = {
  game: 'plague',
  kind: 'scenario',
  schema: scenarioSchema,
  toPlay: ({ data }) => ({ setup: { scenario: data }, leavesChoices: !data.origin }),
  longestName: SCENARIO_LIMITS.name,
  withName: (data, name) => ({ ...data, name }),
};

const draftSchema = v.object({
  scenario: v.pipe(
    // While it is being written, it may have no name.
    v.object({ ...scenarioSchema.entries, name: v.string() }),
    v.check(
      (scenario) => v.is(scenarioSchema, { ...scenario, name: BLANK_DIRECTED_SCENARIO.name }),
      diagnosis('unsuitedTerms'),
    ),
  ),
  /** The name of the stored scenario that it will replace. */
  savedAs: v.optional(v.string()),
  hasChanges: v.optional(v.boolean()),
});

export type Draft = v.InferOutput<typeof draftSchema>;

/** The scenario in the editor. It is stored only until it is saved or discarded. */
export const draftFormat: Singleton<Draft> = {
  game: 'plague',
  kind: 'draft',
  schema: draftSchema,
  initial: { scenario: BLANK_DIRECTED_SCENARIO },
};
