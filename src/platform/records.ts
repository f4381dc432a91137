/**
 * How an item lies in the database. One with parts holds their ids, and their text is in a store of
 * its own, once, however many items share it.
 */
import * as v from 'valibot';
import { isPart, textOf, type Part } from '../formats/pieces';
import { asStoredItem, type StoredItem, type Transaction } from './database';

const cutRecordSchema = v.looseObject({
  pieces: v.array(v.union([v.string(), v.object({ id: v.string() })])),
});

/** The item that a record stands for. Parts that are `atHand` are not read again. */
export async function itemOf(
  transaction: Transaction<'readonly' | 'readwrite'>,
  record: unknown,
  atHand: Part[] = [],
): Promise<StoredItem> {
  if (!v.is(cutRecordSchema, record)) return asStoredItem(record);
  async function partOf(id: string): Promise<Part> {
    const known = atHand.find((part) => part.id === id);
    const text = known?.text ?? (await transaction.objectStore('parts').get(id));
    // Not JSON, so that the item is found to be damaged and not merely shorter.
    return { id, text: typeof text === 'string' ? text : '<lost>' };
  }
  const pieces = await Promise.all(
    record.pieces.map(async (piece) => (typeof piece === 'string' ? piece : partOf(piece.id))),
  );
  return { ...asStoredItem({ ...record, text: textOf(pieces) }), pieces };
}

function recordOf({ text, pieces = [], ...facts }: StoredItem) {
  const partIds = pieces.filter(isPart).map(({ id }) => id);
  if (partIds.length === 0) return { text, ...facts };
  const outline = pieces.map((piece) => (isPart(piece) ? { id: piece.id } : piece));
  return { pieces: outline, partIds, ...facts };
}

/** No item removes the key. */
export type Changes = Map<string, StoredItem | undefined>;

export async function writeChanges(transaction: Transaction<'readwrite'>, changes: Changes) {
  const items = transaction.objectStore('items');
  const parts = transaction.objectStore('parts');
  const writing = [...changes].map(async ([key, stored]) =>
    stored ? items.put(recordOf(stored), key) : items.delete(key),
  );
  const [storedIds] = await Promise.all([parts.getAllKeys(), ...writing]);

  const needed = new Set([...changes.values()].flatMap((stored) => stored?.pieces ?? []));
  const added = [...needed].filter(isPart).filter(({ id }) => !storedIds.includes(id));
  await Promise.all(added.map(async ({ id, text }) => parts.put(text, id)));

  // Looking takes a request for each part, so it waits until room is taken or asked for.
  if (added.length === 0 && [...changes.values()].every(Boolean)) return;
  async function dropIfUnused(id: string) {
    if ((await items.index('byPart').count(id)) === 0) await parts.delete(id);
  }
  await Promise.all(storedIds.map(dropIfUnused));
}
