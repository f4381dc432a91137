import { useEffect, useState } from 'react';
import type { Format, Item } from '../engine/files';
import { loadItem, loadShelf, watchItems, type Singleton } from './items';

function useLoaded<F extends Format, T>(format: F, load: (format: F) => Promise<T>) {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    const refresh = () => void load(format).then(setValue);
    refresh();
    return watchItems((changed) => changed === format && refresh());
  }, [format, load]);
  return value;
}

const loadSingleton = async <Data>(format: Singleton<Data>) =>
  (await loadItem(format)) ?? format.initial;

/** Undefined until it has loaded. Change it with `updateSingleton`. */
export const useSingleton = <Data>(format: Singleton<Data>): Data | undefined =>
  useLoaded(format, loadSingleton<Data>);

/** Undefined until it has loaded. Change it with `saveItem` and `removeItem`. */
export const useShelf = <Data>(format: Format<Data>): Item<Data>[] | undefined =>
  useLoaded(format, loadShelf<Data>);
