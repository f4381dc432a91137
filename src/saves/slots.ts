import type { WordedRules } from '../engine/rules';
import type { Run } from '../engine/run';
import { runFormat } from '../formats/runFormat';
import { readUnder } from '../platform/storage';
import { keyOf, putItems, type Reason } from './storedItems';

/** Each game autosaves in three places, so that neither a daily nor a link replaces one's own. */
export const SLOTS = ['own', 'daily', 'side'] as const;
export type Slot = (typeof SLOTS)[number];

export const isSlot = (name: string): name is Slot => SLOTS.some((slot) => slot === name);
export const slotKey = (game: string, slot: Slot) => keyOf({ game, kind: 'autosave' }, slot);
export const slotPath = (game: string, slot: Slot) =>
  slot === 'own' ? `/${game}` : `/${game}/${slot}`;

/** For a slot that is not open in this tab. What was there becomes a backup. */
export const placeRun = (rules: WordedRules, slot: Slot, run: Run, why: Reason) =>
  putItems([{ format: runFormat(rules, 'autosave'), item: { name: slot, data: run } }], why);

/** Makes a named save, under a name that is free, and gives that name. */
export async function keepRun(rules: WordedRules, run: Run, wanted: string): Promise<string> {
  const format = runFormat(rules);
  const taken = await readUnder(keyOf(format, wanted));
  let name = wanted;
  for (let copy = 2; taken.has(keyOf(format, name)); copy++) name = `${wanted} (${copy})`;
  await putItems([{ format, item: { name, data: run } }]);
  return name;
}
