import * as v from 'valibot';
import type { Format } from '../../formats/files';
import type { Singleton } from '../../saves/items';
import { designSchema, type Design } from './data/design';
import { mergeRecords, recordsSchema, type Records } from './rules/records';
import { MOST_NAME_LENGTH } from './rules/setup';

export const recordsFormat: Singleton<Records> = {
  game: 'containment',
  kind: 'records',
  schema: recordsSchema,
  initial: {},
  merge: mergeRecords,
};

export const optionsFormat: Singleton<{ guide: boolean }> = {
  game: 'containment',
  kind: 'options',
  schema: v.object({ guide: v.boolean() }),
  initial: { guide: true },
};

export const diseaseFormat: Format<Design> = {
  game: 'containment',
  kind: 'disease',
  schema: designSchema,
  longestName: MOST_NAME_LENGTH,
  toPlay: ({ name, data }) => ({ setup: { design: data, name: name.slice(0, MOST_NAME_LENGTH) } }),
};
