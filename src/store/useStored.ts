import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Format, Item } from '../engine/files';
import { readUnder, watchKeys, type Entries } from '../platform/storage';
import { keyOf } from './entries';
import { loadShelf, refreshSingleton, viewOf, type Singleton } from './items';

/** Runs `refresh` now, and whenever any tab changes a key that begins with `prefix`. */
function follow(prefix: string, refresh: () => Promise<void>) {
  void refresh();
  return watchKeys((keys) => keys.some((key) => key.startsWith(prefix)) && void refresh());
}

/** Undefined until it has loaded. Change it with `updateSingleton`. */
export function useSingleton<Data>(format: Singleton<Data>): Data | undefined {
  useEffect(() => follow(keyOf(format), () => refreshSingleton(format)), [format]);
  const { subscribe, get } = viewOf(format).shown;
  return useSyncExternalStore(subscribe, get);
}

/** Undefined until it has loaded. Change it with `saveItem` and `removeItem`. */
export function useShelf<Data>(format: Format<Data>): Item<Data>[] | undefined {
  const [items, setItems] = useState<Item<Data>[]>();
  useEffect(() => follow(keyOf(format), () => loadShelf(format).then(setItems)), [format]);
  return items;
}

/** Stored entries, unread, for screens that list things without loading their games. */
export function useEntries(prefix: string): Entries | undefined {
  const [entries, setEntries] = useState<Entries>();
  useEffect(() => follow(prefix, () => readUnder(prefix).then(setEntries)), [prefix]);
  return entries;
}
