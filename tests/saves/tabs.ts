import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, beforeEach, vi } from 'vitest';
import { playSample } from '../keeping';

export const { rules, opening, run: finished } = await playSample('hivolts', 'saving');
export const notes = { game: 'toy', kind: 'note', schema: v.string() };

/** A tab has its own memory, and shares only the database. */
export async function openTab() {
  vi.resetModules();
  const modules = [
    await import('../../src/platform/storage'),
    await import('../../src/formats/runFormat'),
    await import('../../src/saves/autosave'),
    await import('../../src/saves/backups'),
    await import('../../src/store/endings'),
    await import('../../src/saves/storedItems'),
    await import('../../src/saves/items'),
    await import('../../src/saves/partingSaves'),
    await import('../../src/store/run'),
    await import('../../src/saves/slots'),
    await import('../../src/saves/slotWriter'),
    await import('../../src/store/store'),
  ];
  return Object.assign({}, ...modules);
}

export const KEY = 'hivolts/autosave/own';
export const seeded = (seed) => ({ ...opening, seed });
export const seedIn = (stored) => JSON.parse(stored.text).data.seed;
export const plant = (key, text) =>
  tab.change([key], () => new Map([[key, { text, savedAt: 1, stamp: 'planted', version: 1 }]]));
export const fillDisk = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
export async function backups() {
  const all = await tab.loadBackups(tab.runFormat(rules, 'autosave'), 'own');
  return Object.fromEntries(all.map(({ reason, item }) => [reason, item?.data.seed]));
}

/** The tab under test. Each test begins with a new one, on an empty database. */
export let tab;
export const reload = async () => void (tab = await openTab());

beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  await reload();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
