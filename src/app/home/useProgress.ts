import { useEffect, useState } from 'react';
import { readEnvelope } from '../../formats/files';
import { read, watchKeys } from '../../platform/storage';
import { keyOf } from '../../saves/storedItems';
import type { Progress } from '../../shell/game';
import { CATALOG } from '../catalog';
import type { CatalogEntry } from '../catalog/entry';

/** Records that cannot be read count as none here. Their game tells the player of them. */
async function progressIn({ id, loadProgress }: CatalogEntry) {
  const [stored, game] = await Promise.all([
    read(keyOf({ game: id, kind: 'records' })),
    loadProgress?.(),
  ]);
  try {
    return game?.progressOf(stored && readEnvelope(stored.text).data);
  } catch {
    return game?.progressOf(undefined);
  }
}

/** By game, for those that have any to show. */
export function useProgress() {
  const [all, setAll] = useState<Partial<Record<string, Progress>>>({});
  useEffect(() => {
    const entries = CATALOG.filter(({ loadProgress }) => loadProgress);
    const refresh = () =>
      void Promise.all(entries.map(async (entry) => [entry.id, await progressIn(entry)])).then(
        (found) => setAll(Object.fromEntries(found)),
        // Home is whole without it, as when an update has replaced its file.
        () => {},
      );
    refresh();
    return watchKeys((keys) => keys.some((key) => key.includes('/records/')) && refresh());
  }, []);
  return all;
}
