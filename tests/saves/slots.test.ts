import { describe, expect, test, vi } from 'vitest';
import {
  backups,
  fillDisk,
  finished,
  KEY,
  notes,
  opening,
  openTab,
  plant,
  rules,
  seeded,
  seedIn,
  tab,
} from './tabs';

const MINUTE = 60_000;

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
