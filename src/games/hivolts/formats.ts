import * as v from 'valibot';
import type { Singleton } from '../../saves/items';
import { mergeRecords, NO_RECORDS, recordsSchema, type Records } from './rules/records';

export const recordsFormat: Singleton<Records> = {
  game: 'hivolts',
  kind: 'records',
  schema: recordsSchema,
  merge: mergeRecords,
  initial: NO_RECORDS,
};

export const optionsFormat: Singleton<{ showsFatalMoves: boolean }> = {
  game: 'hivolts',
  kind: 'options',
  schema: v.object({ showsFatalMoves: v.boolean() }),
  initial: { showsFatalMoves: false },
};
