import * as v from 'valibot';
import { range } from '../../../engine/numbers';
import { wholeNumber } from '../../../engine/parse';
import type { Migration } from '../../../engine/rules';
import { DIFFICULTY_IDS } from '../data/balance';
import { NEWEST_EDITION } from '../data/editions';
import { rules } from '.';
import type { Setup } from './setup';
import type { State } from './state';

const bestsSchema = v.record(v.picklist(DIFFICULTY_IDS), wholeNumber());
type Bests = v.InferOutput<typeof bestsSchema>;

/** For each edition, from the first, the best score on each difficulty. */
export const recordsSchema = v.pipe(v.array(bestsSchema), v.maxLength(NEWEST_EDITION));
export type Records = v.InferOutput<typeof recordsSchema>;

export const toRecordsByEdition: Migration = (data) => [data];

export const bestFor = (
  records: Records | undefined,
  { edition = 1, difficulty }: Pick<Setup, 'edition' | 'difficulty'>,
) => records?.at(edition - 1)?.[difficulty];

/** Only a disease that the seed dealt counts, since a chosen one can be as easy as one likes. */
export const setsRecords = ({ disease, design, origin, plague, duel }: Setup) =>
  !(disease || design || origin || plague || duel);

function mergeBests(mine: Bests = {}, theirs: Bests = {}): Bests {
  const merged = { ...theirs, ...mine };
  for (const id of DIFFICULTY_IDS)
    if (id in merged) merged[id] = Math.max(mine[id] ?? 0, theirs[id] ?? 0);
  return merged;
}

export const mergeRecords = (mine: Records, theirs: Records): Records =>
  range(Math.max(mine.length, theirs.length)).map((at) => mergeBests(mine[at], theirs[at]));

export function addToRecords(records: Records, setup: Setup, state: State): Records {
  if (!setsRecords(setup)) return records;
  const earlier = range(state.agency.edition - 1).map(() => ({}));
  return mergeRecords(records, [...earlier, { [setup.difficulty]: rules.summary(state).score }]);
}
