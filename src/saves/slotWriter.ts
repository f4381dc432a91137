import { messageOf } from '../engine/parse';
import type { WordedRules } from '../engine/rules';
import type { Run } from '../engine/run';
import { runEncoder, type Path } from '../formats/runEncoder';
import { runFormat } from '../formats/runFormat';
import type { StoredItem } from '../platform/database';
import { freshSeed } from '../platform/seed';
import { signal } from '../platform/signal';
import {
  change,
  read,
  stampUnder,
  storageOutage,
  watchKeys,
  type StoredItems,
} from '../platform/storage';
import { backupKey, replacing, stamped, storageComplaint, type Reason } from './storedItems';
import { partingNotes, type PartingSave } from './partingSaves';
import { slotKey, type Slot } from './slots';

/** A save waits this long as `recent`, then as long again as `older`: about ten minutes old. */
const AGEING_MS = 7 * 60_000;

/** Writes one open game's runs to its slot, for as long as no other tab has written there. */
export function createSlotWriter(
  rules: WordedRules,
  slot: Slot,
  opened?: StoredItem,
  growing: Path[] = [],
) {
  const format = runFormat(rules, 'autosave');
  const key = slotKey(rules.id, slot);
  const writer = freshSeed();
  const encode = runEncoder(format, [['log'], ...growing], freshSeed());
  const isStale = signal(false);
  let unfinished: PartingSave | undefined;

  function noteIfStale(found?: StoredItem) {
    if (found && found.writer !== writer && found.stamp !== opened?.stamp) isStale.set(true);
    return isStale.get();
  }

  function changesFor(found: StoredItems, stored: StoredItem, why: Reason) {
    const changes = replacing(key, found.get(key), stored, why);
    const recent = found.get(backupKey(key, 'recent'));
    if (recent && Math.abs(stored.savedAt - recent.savedAt) < AGEING_MS) return changes;
    if (recent) changes.set(backupKey(key, 'older'), recent);
    return changes.set(backupKey(key, 'recent'), stored);
  }

  async function write(run: Run, why: Reason) {
    try {
      const stored = { ...stamped(format, encode({ name: slot, data: run }), run), writer };
      unfinished = { entry: stored, why, openedFrom: opened?.stamp };
      await change([key, backupKey(key, 'recent')], (found) =>
        noteIfStale(found.get(key)) ? new Map() : changesFor(found, stored, why),
      );
      if (unfinished?.entry !== stored) return;
      if (storageOutage.get()) {
        // At once, since the game may have been left by the time that the page closes.
        unfinished.openedFrom = stampUnder(key);
        return leaveUnfinished();
      }
      unfinished = undefined;
      partingNotes.drop(key);
    } catch (error) {
      storageComplaint.set(`Not saved, but the last good save is kept. ${messageOf(error)}`);
    }
  }

  /** For a page that is going, and may not live to see its last write commit. */
  function leaveUnfinished() {
    if (unfinished && !isStale.get()) partingNotes.leave(key, unfinished);
  }

  /** The check in `write` is what protects the save. This only tells the player sooner. */
  const watchOtherTabs = () =>
    watchKeys((keys, isElsewhere) => {
      if (isElsewhere && keys.includes(key)) void read(key).then(noteIfStale);
    });

  return { write, leaveUnfinished, isStale, watchOtherTabs };
}

export type SlotWriter = ReturnType<typeof createSlotWriter>;
