/**
 * A page that is closing cannot wait for the database, but local storage takes a note at once.
 * Notes are a second chance, so where local storage is blocked or full they are done without.
 */

const PREFIX = 'patient-zero/parting/';

function withLocalStorage<T>(task: (storage: Storage) => T): T | undefined {
  try {
    return task(localStorage);
  } catch {
    return undefined;
  }
}

export const leaveNote = (key: string, note: unknown) =>
  withLocalStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(note)));

export const dropNote = (key: string) =>
  withLocalStorage((storage) => storage.removeItem(PREFIX + key));

export const readNote = (key: string): unknown =>
  withLocalStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? '') as unknown);

export const keysWithNotes = (): string[] =>
  (withLocalStorage(Object.keys) ?? [])
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
