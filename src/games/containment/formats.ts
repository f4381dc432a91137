import * as v from 'valibot';
import { clip } from '../../engine/characters';
import type { Format, Item } from '../../formats/files';
import type { Singleton } from '../../saves/items';
import { designSchema, type Design } from './data/design';
import { mergeRecords, recordsSchema, toRecordsByEdition, type Records } from './rules/records';
import { forNewGame, MOST_NAME_LENGTH, nameSchema } from './rules/setup';

export const recordsFormat: Singleton<Records> = {
  game: 'containment',
  kind: 'records',
  schema: recordsSchema,
  migrations: [toRecordsByEdition],
  initial: [],
  merge: mergeRecords,
};

export const optionsFormat: Singleton<{ guide: boolean }> = {
  game: 'containment',
  kind: 'options',
  schema: v.object({ guide: v.boolean() }),
  initial: { guide: true },
};

export const setupOf = ({ name, data }: Item<Design>) =>
  forNewGame({ design: data, name: clip(name, MOST_NAME_LENGTH) });

export const diseaseFormat: Format<Design> = {
  game: 'containment',
  kind: 'disease',
  schema: designSchema,
  longestName: MOST_NAME_LENGTH,
  toPlay: (item) => ({ setup: setupOf(item) }),
};

/** What is in the designer. */
export const draftFormat: Singleton<{ name: string; design: Design }> = {
  game: 'containment',
  kind: 'draft',
  schema: v.object({ name: nameSchema, design: designSchema }),
  initial: { name: '', design: { spread: 2, harm: 2, stealth: 2, speed: 2, change: 1 } },
};
