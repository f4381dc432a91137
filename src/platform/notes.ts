/**
 * Local storage takes a note at once, where a page that is closing cannot wait for the database.
 * Notes are a second chance, so where local storage is blocked or full they are done without.
 */

function withLocalStorage<T>(task: (storage: Storage) => T): T | undefined {
  try {
    return task(localStorage);
  } catch {
    return undefined;
  }
}

export function notesOn(topic: string) {
  const prefix = `patient-zero/${topic}/`;
  return {
    leave: (key: string, note: unknown) =>
      withLocalStorage((storage) => storage.setItem(prefix + key, JSON.stringify(note))),
    drop: (key: string) => withLocalStorage((storage) => storage.removeItem(prefix + key)),
    read: (key: string): unknown =>
      withLocalStorage((storage) => JSON.parse(storage.getItem(prefix + key) ?? '') as unknown),
    keys: (): string[] =>
      (withLocalStorage(Object.keys) ?? [])
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length)),
  };
}
