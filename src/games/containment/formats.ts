import * as v from 'valibot';
import { clip } from '../../engine/characters';
import type { HandedDisease } from '../../engine/handedDisease';
import { isRecord } from '../../engine/json';
import type { Format, Item } from '../../formats/files';
import type { Singleton } from '../../saves/items';
import { designSchema, type Design } from './data/design';
import { SEATS, type Seat } from './data/duel';
import { mergeRecords, recordsSchema, toRecordsByEdition, type Records } from './rules/records';
import { forNewGame, MOST_NAME_LENGTH, nameSchema, plagueSchema } from './rules/setup';

export const recordsFormat: Singleton<Records> = {
  game: 'containment',
  kind: 'records',
  schema: recordsSchema,
  migrations: [toRecordsByEdition],
  initial: [],
  merge: mergeRecords,
};

/** `guided` are the seats of a duel whose guide has been seen. */
export const optionsFormat: Singleton<{ guide: boolean; guided?: Seat[] }> = {
  game: 'containment',
  kind: 'options',
  schema: v.object({ guide: v.boolean(), guided: v.optional(v.array(v.picklist(SEATS))) }),
  initial: { guide: true },
};

/** A design, or a disease from a game of Plague. */
type Kept = Design | HandedDisease;

export const setupOf = ({ name, data }: Item<Kept>) =>
  forNewGame({
    ...('traits' in data ? { plague: data } : { design: data }),
    name: clip(name, MOST_NAME_LENGTH),
  });

export const diseaseFormat: Format<Kept> = {
  game: 'containment',
  kind: 'disease',
  schema: v.lazy((data) => (isRecord(data) && 'traits' in data ? plagueSchema : designSchema)),
  // Version 1 held only designs, which have not changed.
  migrations: [(design) => design],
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
