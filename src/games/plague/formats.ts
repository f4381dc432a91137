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

export const optionsFormat: Singleton<{ guide: boolean; autoCollect: boolean }> = {
  game: 'plague',
  kind: 'options',
  schema: v.object({ guide: v.boolean(), autoCollect: v.boolean() }),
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
