import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { numberBetween } from '../engine/parse';
import { runSummarySchema } from '../formats/runFormat';

export const STORE = 'items';
const LATEST_DATE = 8.64e15;

export const storedItemSchema = v.object({
  /** The item, exactly as in an exported file. */
  text: v.string(),
  savedAt: v.fallback(numberBetween(0, LATEST_DATE), 0),
  /** New at each write, so that a tab can tell whether anything was written since it looked. */
  stamp: v.fallback(v.string(), ''),
  /** Of the item's format. */
  version: v.fallback(v.number(), 0),
  /** Of an autosave: the open game that wrote it. */
  writer: v.fallback(v.optional(v.string()), undefined),
  /** Of a run: its summary, so that it can be listed without its game. */
  label: v.fallback(v.optional(runSummarySchema), undefined),
});
export type StoredItem = v.InferOutput<typeof storedItemSchema>;

/** Whatever is found under a key becomes a stored item, so that even a ruined one can be downloaded. */
export function asStoredItem(value: unknown): StoredItem {
  const result = v.safeParse(storedItemSchema, value);
  if (result.success) return result.output;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return { text, savedAt: 0, stamp: '', version: 0 };
}

let connection: IDBPDatabase | undefined;

export function disconnect() {
  connection?.close();
  connection = undefined;
}

export async function begin<Mode extends 'readonly' | 'readwrite'>(mode: Mode) {
  connection ??= await openDB('patient-zero', 1, {
    upgrade: (database) => database.createObjectStore(STORE),
    blocking: disconnect,
    terminated: disconnect,
  });
  try {
    const transaction = connection.transaction(STORE, mode);
    // A failure also reaches whoever awaits a request, and is handled there.
    transaction.done.catch(() => {});
    return transaction;
  } catch (error) {
    disconnect();
    throw error;
  }
}
