import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Format, Item } from '../formats/files';
import { readUnder, watchKeys, type StoredItems } from '../platform/storage';
import { keyOf } from './storedItems';
import { loadItems, refreshSingleton, viewOf, type Singleton } from './items';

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
export function useItems<Data>(format: Format<Data>): Item<Data>[] | undefined {
  const [items, setItems] = useState<Item<Data>[]>();
  useEffect(() => follow(keyOf(format), () => loadItems(format).then(setItems)), [format]);
  return items;
}

/** Stored items, unread, for screens that list things without loading their games. */
export function useStoredItems(prefix: string): StoredItems | undefined {
  const [storedItems, setStoredItems] = useState<StoredItems>();
  useEffect(() => follow(prefix, () => readUnder(prefix).then(setStoredItems)), [prefix]);
  return storedItems;
}
