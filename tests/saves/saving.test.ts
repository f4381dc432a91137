import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { playSample } from '../keeping';

const { rules, opening, run: finished } = await playSample('hivolts', 'saving');
const MINUTE = 60_000;
const notes = { game: 'toy', kind: 'note', schema: v.string() };
const tally = { game: 'toy', kind: 'tally', schema: v.number(), initial: 0 };

/** A tab has its own memory, and shares only the database. */
async function openTab() {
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

const KEY = 'hivolts/autosave/own';
const seeded = (seed) => ({ ...opening, seed });
const seedIn = (stored) => JSON.parse(stored.text).data.seed;
const plant = (key, text) =>
  tab.change([key], () => new Map([[key, { text, savedAt: 1, stamp: 'planted', version: 1 }]]));
const fillDisk = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
async function backups() {
  const all = await tab.loadBackups(tab.runFormat(rules, 'autosave'), 'own');
  return Object.fromEntries(all.map(({ reason, item }) => [reason, item?.data.seed]));
}

let tab;
beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  tab = await openTab();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('a slot', () => {
  test('keeps the previous save, an older one, and the one before a new game', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { write } = tab.createSlotWriter(rules, 'own');
    for (let minute = 0; minute <= 31; minute++) {
      await write(seeded(`${minute}`), minute === 5 ? 'newGame' : 'previous');
      vi.advanceTimersByTime(MINUTE);
    }
    expect(await backups()).toEqual({ previous: '30', recent: '28', older: '21', newGame: '4' });
  });

  test('keeps the save from before a migration and an import', async () => {
    await tab.placeRun(rules, 'own', seeded('old'), 'previous');
    const updated = { ...rules, migrations: [(run) => run] };
    await tab
      .createSlotWriter(updated, 'own', await tab.read(KEY))
      .write(seeded('new'), 'previous');
    await tab.placeRun(updated, 'own', seeded('imported'), 'import');
    expect(seedIn(await tab.read(`backup/migration/${KEY}`))).toBe('old');
    expect(seedIn(await tab.read(`backup/import/${KEY}`))).toBe('new');
  });

  test('is not written with a run that could not be loaded', async () => {
    const { write } = tab.createSlotWriter(rules, 'own');
    await write(seeded('good'), 'previous');
    await write({ ...opening, state: { ...opening.state, par: Infinity, fences: [] } }, 'previous');
    expect(seedIn(await tab.read(KEY))).toBe('good');
    expect(tab.storageComplaint.get()).toContain('state.fences');
  });

  test('is not written by a stale tab', async () => {
    await tab.placeRun(rules, 'own', opening, 'previous');
    const other = await openTab();
    const stale = tab.createSlotWriter(rules, 'own', await tab.read(KEY));
    await other
      .createSlotWriter(rules, 'own', await other.read(KEY))
      .write(seeded('newer'), 'previous');
    await stale.write(seeded('stale'), 'previous');
    expect(stale.isStale.get()).toBe(true);
    expect(seedIn(await other.read(KEY))).toBe('newer');
  });

  test('is not written by a failed write that is tried again later', async () => {
    const full = fillDisk();
    await tab.placeRun(rules, 'own', seeded('failed'), 'previous');
    full.mockRestore();
    const other = await openTab();
    await other.placeRun(rules, 'own', seeded('newer'), 'previous');
    await tab.saveItem(notes, { name: 'a', data: 'a' });
    expect(seedIn(await other.read(KEY))).toBe('newer');
  });

  test('sets a damaged save aside, and leaves a newer one as it is', async () => {
    await plant(KEY, '{"app":');
    await tab.placeRun(rules, 'own', opening, 'restore');
    expect((await tab.read(`backup/damaged/${KEY}`)).text).toBe('{"app":');
    const newer = (await tab.read(KEY)).text.replace('"version":1', '"version":9');
    await plant(KEY, newer);
    await expect(tab.placeRun(rules, 'own', opening, 'import')).rejects.toThrow('newer version');
    expect((await tab.read(KEY)).text).toBe(newer);
  });
});

describe('a run that is replaced', () => {
  const savedSeeds = async () =>
    (await tab.loadItems(tab.runFormat(rules))).map(({ data }) => data.seed).sort();

  test('is kept as a named save, however many follow it', async () => {
    for (const seed of ['won', 'first branch', 'second branch'])
      await tab.placeRun(rules, 'side', { ...finished, seed }, 'opening');
    expect(await savedSeeds()).toEqual(['first branch', 'won']);
  });

  test('is not kept twice, nor if it is a side game that was never played', async () => {
    await tab.keepRun(rules, seeded('A'), 'My name for it');
    for (const seed of ['mine', 'A', 'B'])
      await tab.placeRun(rules, 'own', seeded(seed), 'opening');
    for (const seed of ['unplayed', 'next'])
      await tab.placeRun(rules, 'side', seeded(seed), 'opening');
    expect(await savedSeeds()).toEqual(['A', 'mine']);
  });
});

describe('a dropped connection', () => {
  const dropped = () => {
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  };

  test('is made again, for a read and for a write', async () => {
    await tab.saveItem(notes, { name: 'a', data: 'a' });
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    transaction.mockImplementationOnce(dropped);
    expect(await tab.loadItem(notes, 'a')).toBe('a');
    transaction.mockImplementationOnce(dropped);
    await tab.saveItem(notes, { name: 'b', data: 'b' });
    expect(tab.storageOutage.get()).toBeUndefined();
  });

  test('that stays down is told from an empty database', async () => {
    const down = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(dropped);
    await tab.read(KEY);
    expect(tab.storageOutage.get()).toBe('unreachable');
    down.mockRestore();
    await tab.read(KEY);
    expect(tab.storageOutage.get()).toBeUndefined();
  });
});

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
    tab = await openTab();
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
    tab = await openTab();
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

describe('items', () => {
  test('one damaged item does not hide the rest of its kind', async () => {
    await tab.saveItem(notes, { name: 'b', data: 'kept' });
    await plant('toy/note/a', 'rubbish');
    expect(await tab.loadItems(notes)).toEqual([{ name: 'b', data: 'kept' }]);
    expect(tab.storageComplaint.get()).toContain('stored note');
  });

  test('a singleton shows a change at once, and loses none to another tab', async () => {
    const other = await openTab();
    await tab.refreshSingleton(tally);
    const writes = [tab, other, tab].map((one) => one.updateSingleton(tally, (n) => n + 1));
    expect(tab.viewOf(tally).shown.get()).toBe(2);
    await Promise.all(writes);
    expect(await other.loadItem(tally)).toBe(3);
  });

  test('a damaged singleton is not written over', async () => {
    await plant('toy/tally/', 'rubbish');
    await tab.updateSingleton(tally, (n) => n + 1);
    expect(tab.viewOf(tally).shown.get()).toBe(1);
    expect((await tab.read('toy/tally/')).text).toBe('rubbish');
  });

  test('work in memory while storage is blocked', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await tab.saveItem(notes, { name: 'a', data: 'a' });
    await tab.saveItem(notes, { name: 'b', data: 'b' });
    await tab.removeItem(notes, 'a');
    expect(await tab.loadItems(notes)).toEqual([{ name: 'b', data: 'b' }]);
    expect(tab.storageOutage.get()).toBe('blocked');
  });

  test('that did not fit are written once there is room, and a rename loses nothing', async () => {
    const other = await openTab();
    await tab.saveItem(notes, { name: 'old', data: 'x' });
    const full = fillDisk();
    await tab.saveItem(notes, { name: 'new', data: 'x' });
    await tab.removeItem(notes, 'old');
    expect(tab.storageOutage.get()).toBe('full');
    expect(await other.loadItems(notes)).toEqual([{ name: 'old', data: 'x' }]);
    full.mockRestore();
    await tab.makeRoom([]);
    expect(tab.storageOutage.get()).toBeUndefined();
    expect(await other.loadItems(notes)).toEqual([{ name: 'new', data: 'x' }]);
  });
});

describe('an open game', () => {
  const clockwork = {
    tick: (count) => count + 1,
    summary: (count) => ({ status: count < 100 ? 'playing' : 'won' }),
  };
  const counted = (count) => ({ seed: 'same', ticks: count, log: [], state: count });

  test('saves every few seconds, and at once for a new run on the same seed', () => {
    vi.useFakeTimers();
    const store = tab.createGameStore(clockwork, counted(0));
    const writes = [];
    tab.startAutosave(clockwork, store, (run, why) => writes.push([run.state, why]));
    for (let second = 0; second < 4; second++) {
      store.dispatch(tab.ticked());
      vi.advanceTimersByTime(1000);
    }
    store.dispatch(tab.runBegun(counted(0)));
    expect(writes).toEqual([
      [3, 'previous'],
      [4, 'previous'],
      [0, 'newGame'],
    ]);
  });

  test('ends once by play, and never by being opened', () => {
    const store = tab.createGameStore(rules, opening);
    const onEnding = vi.fn();
    tab.watchEndings(rules, store, onEnding);
    store.dispatch(tab.runBegun(finished));
    expect(onEnding).not.toHaveBeenCalled();
    store.dispatch(tab.runBegun(opening));
    for (const { command } of finished.log) store.dispatch(tab.commandSent(rules, command));
    store.dispatch(tab.commandSent(rules, { type: 'jump' }));
    expect(onEnding).toHaveBeenCalledTimes(1);
  });
});
