import type { Format } from '../formats/files';
import type { StoredItem } from '../platform/database';
import { change, read } from '../platform/storage';
import {
  backupKey,
  keyOf,
  readStoredItem,
  REASONS,
  type Reading,
  type Reason,
} from './storedItems';

export type Backup = Reading<unknown> & { reason: Reason; stored: StoredItem };

/** An item's earlier copies, newest first, each checked as a load would check it. */
export async function loadBackups(format: Format, name: string): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const reason of REASONS) {
    const stored = await read(backupKey(keyOf(format, name), reason));
    if (stored) backups.push({ reason, stored, ...readStoredItem(format, stored) });
  }
  return backups.sort((a, b) => b.stored.savedAt - a.stored.savedAt);
}

/** Moves a damaged item among the backups, unless another tab has already replaced it. */
export const setAside = (key: string, damaged: StoredItem) =>
  change([key], (found) =>
    found.get(key)?.stamp === damaged.stamp
      ? new Map([
          [backupKey(key, 'damaged'), damaged],
          [key, undefined],
        ])
      : new Map(),
  );
