import * as v from 'valibot';
import { storedItemSchema, type StoredItem } from '../platform/database';
import { notesOn } from '../platform/notes';
import { change, storageOutage } from '../platform/storage';
import { REASONS, replacing } from './storedItems';

export const partingNotes = notesOn('parting');

const partingSaveSchema = v.object({
  entry: storedItemSchema,
  why: v.picklist(REASONS),
  /** The stamp of the save that its game was opened from. */
  openedFrom: v.optional(v.string()),
});

/** An autosave that was still on its way to the database when its page went. */
export type PartingSave = v.InferOutput<typeof partingSaveSchema>;

function comesNext({ entry: stored, openedFrom }: PartingSave, found?: StoredItem) {
  const hasArrived = found?.stamp === stored.stamp;
  return !hasArrived && (found?.stamp === openedFrom || found?.writer === stored.writer);
}

async function finish(key: string) {
  const { success, output: save } = v.safeParse(partingSaveSchema, partingNotes.read(key));
  if (success) {
    await change([key], (found) =>
      comesNext(save, found.get(key))
        ? replacing(key, found.get(key), save.entry, save.why)
        : new Map(),
    );
  }
  if (!storageOutage.get()) partingNotes.drop(key);
}

/** Call it before anything is read. A save that another tab has since replaced is dropped. */
export const finishPartingSaves = () => Promise.all(partingNotes.keys().map(finish));
