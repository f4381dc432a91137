import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { backups, fillDisk, KEY, reload, rules, seeded, seedIn, tab } from './tabs';

describe('a save that its page did not live to finish', () => {
  const methods = {
    getItem: (name) => localStorage[name] ?? null,
    setItem: (name, text) => void (localStorage[name] = text),
    removeItem: (name) => Reflect.deleteProperty(localStorage, name),
  };
  beforeEach(() => void vi.stubGlobal('localStorage', Object.create(methods)));
  afterEach(() => void vi.unstubAllGlobals());

  /** Leaves the database as it was, and this tab stuck in its write for good. */
  async function partDuringWrite(writer) {
    const database = await import('../../src/platform/database');
    vi.spyOn(database, 'begin').mockReturnValue(new Promise(() => {}));
    void writer.write(seeded('parting'), 'previous');
    writer.leaveUnfinished();
    await reload();
  }
  async function seedAtNextStart() {
    await tab.finishPartingSaves();
    expect(Object.keys(localStorage)).toEqual([]);
    return seedIn(await tab.read(KEY));
  }

  test('is finished at the next start, even as the first save of all', async () => {
    await partDuringWrite(tab.createSlotWriter(rules, 'own'));
    expect(await seedAtNextStart()).toBe('parting');
  });

  test('follows the save that its game opened, which becomes a backup', async () => {
    await tab.placeRun(rules, 'own', seeded('opened'), 'previous');
    await partDuringWrite(tab.createSlotWriter(rules, 'own', await tab.read(KEY)));
    expect(await seedAtNextStart()).toBe('parting');
    expect(await backups()).toEqual({ previous: 'opened' });
  });

  test('never replaces what another tab has saved since', async () => {
    await partDuringWrite(tab.createSlotWriter(rules, 'own'));
    await tab.placeRun(rules, 'own', seeded('newer'), 'previous');
    expect(await seedAtNextStart()).toBe('newer');
  });

  test('is forgotten if the page lives on', async () => {
    const writer = tab.createSlotWriter(rules, 'own');
    const writing = writer.write(seeded('parting'), 'previous');
    writer.leaveUnfinished();
    await writing;
    await writer.write(seeded('later'), 'previous');
    expect(await seedAtNextStart()).toBe('later');
  });

  test('is left by a write that failed, even after the game was opened again', async () => {
    await tab.placeRun(rules, 'own', seeded('opened'), 'previous');
    const full = fillDisk();
    for (const seed of ['failed', 'failed again'])
      await tab.createSlotWriter(rules, 'own', await tab.read(KEY)).write(seeded(seed), 'previous');
    full.mockRestore();
    await reload();
    expect(await seedAtNextStart()).toBe('failed again');
  });

  test('changes nothing if its note is ruined', async () => {
    await tab.placeRun(rules, 'own', seeded('opened'), 'previous');
    await partDuringWrite(tab.createSlotWriter(rules, 'own', await tab.read(KEY)));
    const [name] = Object.keys(localStorage);
    localStorage[name] = localStorage[name].slice(0, 100);
    expect(await seedAtNextStart()).toBe('opened');
  });
});
