import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** All of IndexedDB and local storage, as the first release left them in Chromium. */
export const PROFILE = JSON.parse(
  String(
    gunzipSync(readFileSync(new URL('../../tests/fixtures/profile.v1.json.gz', import.meta.url))),
  ),
);

/** Writes the profile from a page that does not run the app, into the first release's database. */
export async function loadProfile(page) {
  await page.goto('icon.svg');
  await page.evaluate(async (profile) => {
    Object.assign(localStorage, profile.localStorage);
    const opening = indexedDB.open('patient-zero', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('items');
      for (const [key, stored] of Object.entries(profile.items)) store.put(stored, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, PROFILE);
}

/** The items under a prefix as the player left them: a parting note is newer than the database. */
export const itemsUnder = (prefix) =>
  Object.entries(PROFILE.items)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, stored]) => {
      const note = PROFILE.localStorage[`patient-zero/parting/${key}`];
      const { text, label } = note ? JSON.parse(note).entry : stored;
      return { ...JSON.parse(text), key, summary: label };
    });
