import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { DIFFICULTY_IDS } from '../data/balance';
import { rules } from '.';
import type { Setup } from './setup';
import type { State } from './state';

/** The best score on each difficulty. */
export const recordsSchema = v.record(v.picklist(DIFFICULTY_IDS), wholeNumber());
export type Records = v.InferOutput<typeof recordsSchema>;

/** Only a disease that the seed dealt counts, since a chosen one can be as easy as one likes. */
export const setsRecords = ({ disease, design, origin }: Setup) => !disease && !design && !origin;

export function mergeRecords(mine: Records, theirs: Records): Records {
  const merged = { ...theirs, ...mine };
  for (const id of DIFFICULTY_IDS)
    if (id in merged) merged[id] = Math.max(mine[id] ?? 0, theirs[id] ?? 0);
  return merged;
}

export const addToRecords = (records: Records, setup: Setup, state: State) =>
  setsRecords(setup)
    ? mergeRecords(records, { [setup.difficulty]: rules.summary(state).score })
    : records;
