import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { fillDisk, KEY, notes, openTab, plant, tab } from './tabs';

const tally = { game: 'toy', kind: 'tally', schema: v.number(), initial: 0 };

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
