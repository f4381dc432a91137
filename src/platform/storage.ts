import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  items: { key: string; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

const database = () =>
  (connection ??= openDB<Schema>('patient-zero', 1, {
    upgrade: (db) => db.createObjectStore('items'),
  }));

export const readText = async (key: string) => (await database()).get('items', key);

export const readAllUnder = async (prefix: string) =>
  (await database()).getAll('items', IDBKeyRange.bound(prefix, `${prefix}\uffff`));

export const removeText = async (key: string) => (await database()).delete('items', key);

/** Reads and writes in one transaction, so that two tabs cannot undo each other's change. */
export async function changeText(key: string, change: (text: string | undefined) => string) {
  const transaction = (await database()).transaction('items', 'readwrite');
  const text = change(await transaction.store.get(key));
  await Promise.all([transaction.store.put(text, key), transaction.done]);
}
