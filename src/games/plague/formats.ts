import * as v from 'valibot';
import type { Format } from '../../formats/files';
import type { Singleton } from '../../saves/items';
import { SCENARIO_LIMITS, scenarioSchema, type Scenario } from './data/scenario';
import { mergeRecords } from './rules/mergeRecords';
import { recordsSchema, type Records } from './rules/records';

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
  /** Ids of the genes last chosen, and of the open ones that the player has looked at. */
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
