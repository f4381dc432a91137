import { readdirSync, readFileSync } from 'node:fs';
import { readLink } from '../src/formats/link';

const FOLDER = new URL('fixtures/files/', import.meta.url);

export const readFixture = (name) => readFileSync(new URL(name, FOLDER));

/** Named `game.kind.vN.json`, or `game.kind.vN.link` for the `#/open/…` part of a link. */
export const fixtureNames = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));

const newest = (start, ending) =>
  fixtureNames(ending)
    .filter((name) => name.startsWith(start))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);

/** A game's newest finished run: its file, its link from `#` on, and the hash that Node gave it. */
export function recordedRun(id) {
  const link = String(readFixture(newest(`${id}.replay.`, '.link'))).trim();
  const file = new URL(newest(`${id}.run.`, '.json'), FOLDER);
  return { file, link, hash: readLink(link).data.hash };
}
