import type { Part } from '../formats/pieces';
import { begin, disconnect, type StoredItem } from './database';
import { itemOf, writeChanges, type Changes } from './records';
import { signal } from './signal';

export type StoredItems = Map<string, StoredItem>;

/** Why nothing is being saved, while that is so. An `unreachable` database may hold saves. */
export const storageOutage = signal<'blocked' | 'full' | 'unreachable' | undefined>(undefined);

/**
 * Changes that have not been committed. They are read as if they had been, and go along with the
 * next write. `over` is the stamp that each was meant to replace.
 */
const unsaved = new Map<string, { stored?: StoredItem; over?: string }>();

type Watcher = (keys: string[], isElsewhere: boolean) => void;
const news = signal<Parameters<Watcher>>([[], false]);
const otherTabs = typeof window === 'undefined' ? undefined : new BroadcastChannel('patient-zero');
otherTabs?.addEventListener('message', ({ data }: MessageEvent<string[]>) =>
  news.set([data, true]),
);

/** Hears of changes by this tab and by others. */
export const watchKeys = (watcher: Watcher) => news.subscribe(() => watcher(...news.get()));

function announce(keys: string[]) {
  news.set([keys, false]);
  otherTabs?.postMessage(keys);
}

let queue: Promise<unknown> = Promise.resolve();

/** One thing at a time, so that a read always sees the writes that were asked for before it. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

function noteFailure(error: unknown): undefined {
  const isBlocked = !(error instanceof DOMException) || error.name === 'SecurityError';
  if (isBlocked) storageOutage.set('blocked');
  else storageOutage.set(error.name === 'QuotaExceededError' ? 'full' : 'unreachable');
}

/** Safari drops its connection without a word, and a new one usually works. */
const withRetry = <T>(task: () => Promise<T>) =>
  task()
    .catch(() => {
      disconnect();
      return task();
    })
    .catch(noteFailure);

function withUnsaved(committed: StoredItems, prefix = ''): StoredItems {
  const storedItems = new Map(committed);
  for (const [key, { stored }] of unsaved) {
    if (!stored) storedItems.delete(key);
    else if (key.startsWith(prefix)) storedItems.set(key, stored);
  }
  return storedItems;
}

async function readCommitted(prefix: string): Promise<StoredItems> {
  const transaction = await begin('readonly');
  const store = transaction.objectStore('items');
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const items = await Promise.all(records.map((record) => itemOf(transaction, record)));
  if (unsaved.size === 0 && storageOutage.get() === 'unreachable') storageOutage.set(undefined);
  return new Map(keys.map((key, index) => [key, items[index]]));
}

export const readUnder = (prefix: string): Promise<StoredItems> =>
  inTurn(async () =>
    withUnsaved((await withRetry(() => readCommitted(prefix))) ?? new Map(), prefix),
  );

export const read = async (key: string) => (await readUnder(key)).get(key);

/** Of a change that has not committed: the stamp of what is still on the disk. */
export const stampUnder = (key: string) => unsaved.get(key)?.over;

/** Settles once every write that was asked for has been tried. */
export const whenWritten = () => inTurn(async () => {});

async function beginChange(keys: string[], atHand?: Part[]) {
  const transaction = await begin('readwrite');
  const committed: StoredItems = new Map();
  const fetch = async (key: string) => {
    const record = await transaction.objectStore('items').get(key);
    if (record !== undefined) committed.set(key, await itemOf(transaction, record, atHand));
  };
  await Promise.all([...keys, ...unsaved.keys()].map(fetch));
  // What another tab has written in the meantime is newer than what this one failed to write.
  for (const [key, { over }] of unsaved) {
    if (committed.has(key) && committed.get(key)?.stamp !== over) unsaved.delete(key);
  }
  return { transaction, committed };
}

async function commit({ transaction }: Awaited<ReturnType<typeof beginChange>>) {
  const changes: Changes = new Map([...unsaved].map(([key, { stored }]) => [key, stored]));
  try {
    await Promise.all([writeChanges(transaction, changes), transaction.done]);
    unsaved.clear();
    storageOutage.set(undefined);
  } catch (error) {
    noteFailure(transaction.error ?? error);
    // A request that throws at once leaves the transaction open, with the others half done.
    await Promise.allSettled([(async () => transaction.abort())(), transaction.done]);
  }
}

/**
 * Reads `keys` and writes what `decide` makes of them, in one transaction: all of it or none, and
 * with no other tab in between. If it does not commit, the changes stay in memory. Parts that are
 * `atHand` are not read again.
 */
export const change = (
  keys: string[],
  decide: (found: StoredItems) => Changes,
  atHand?: Part[],
): Promise<void> =>
  inTurn(async () => {
    const begun = await withRetry(() => beginChange(keys, atHand));
    const committed = begun?.committed ?? new Map<string, StoredItem>();
    for (const [key, stored] of decide(withUnsaved(committed))) {
      unsaved.set(key, { stored, over: committed.get(key)?.stamp ?? unsaved.get(key)?.over });
    }
    const changed = [...unsaved.keys()];
    if (changed.length === 0) return;
    if (begun) await commit(begun);
    announce(changed);
  });

/** Removes keys in a transaction of their own, which a full disk cannot refuse. */
export async function makeRoom(keys: string[]) {
  const erase = async () => {
    keys.forEach((key) => unsaved.delete(key));
    const transaction = await begin('readwrite');
    const removals: Changes = new Map(keys.map((key) => [key, undefined]));
    await Promise.all([writeChanges(transaction, removals), transaction.done]);
  };
  await inTurn(() => erase().catch(noteFailure));
  announce(keys);
  await change([], () => new Map());
}
