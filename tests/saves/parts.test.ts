import fc from 'fast-check';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { playUntil } from '../../src/engine/run';
import { encodeItem } from '../../src/formats/files';
import { wordedRules as rules } from '../../src/games/plague/words';
import { busiestRun } from '../../tools/bench/plagueScene';
import { fillDisk, openTab, reload, tab } from './tabs';

const KEY = 'plague/autosave/own';
const GROWING = [['state', 'history', 'pages']];

/** One run, from too short for a part to several parts long. */
const STAGES = [busiestRun(10)];
while (STAGES.length < 6) {
  const run = STAGES.at(-1);
  const { pages } = run.state.history;
  const page = Array(64).fill({ ...pages[0][1], dead: STAGES.length });
  const history = { ...run.state.history, pages: [...pages, page, page, page, page, page] };
  STAGES.push({ ...run, state: { ...run.state, history } });
}
const LONG = STAGES.at(-1);

const textOf = (data) => encodeItem(tab.runFormat(rules, 'autosave'), { name: 'own', data });
const writerIn = async (one) => one.createSlotWriter(rules, 'own', await one.read(KEY), GROWING);
const textOnDisk = async (key = KEY) => (await (await openTab()).read(key))?.text;

async function withDatabase(task) {
  const database = await openDB('patient-zero');
  const result = await task(database);
  database.close();
  return result;
}
const partsOnDisk = () => withDatabase((database) => database.getAll('parts'));

async function playThrough(stages = STAGES) {
  const writer = await writerIn(tab);
  for (const run of stages) await writer.write(run, 'previous');
  return writer;
}

test('an item laid out as version 2 of the database left it opens whole', async () => {
  await tab.read(KEY);
  const facts = { savedAt: 5, stamp: 's', version: 2 };
  const pieces = ['[1,', { id: 'a' }, ',', { id: 'b' }, ']'];
  await withDatabase(async (database) => {
    await database.put('parts', '2,3', 'a');
    await database.put('parts', '4', 'b');
    await database.put('items', { ...facts, pieces, partIds: ['a', 'b'] }, KEY);
  });
  expect(await (await openTab()).read(KEY)).toMatchObject({ ...facts, text: '[1,2,3,4]' });
});

describe('a long run’s autosave', () => {
  test('is read whole by another tab, and so is its backup', async () => {
    await playThrough();
    expect((await partsOnDisk()).length).toBeGreaterThan(1);
    expect(await textOnDisk()).toBe(textOf(LONG));
    expect(await textOnDisk(`backup/previous/${KEY}`)).toBe(textOf(STAGES.at(-2)));
  });

  test('neither reads nor writes its past again', async () => {
    const { write } = await playThrough([...STAGES, LONG]);
    const [put, get] = ['put', 'get'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
    await write(playUntil(rules, LONG, LONG.ticks + 1), 'previous');
    expect(get.mock.calls).toEqual([[KEY]]);
    expect(put.mock.calls.map(([, key]) => key)).toEqual([KEY, `backup/previous/${KEY}`]);
    const past = (await partsOnDisk()).join('').length;
    expect(JSON.stringify(put.mock.calls[0][0]).length).toBeLessThan(
      textOf(LONG).length - past / 2,
    );
  });

  test('is found damaged if a part is lost, and its ageing backup is not', async () => {
    await playThrough([LONG, LONG]);
    await withDatabase((database) => database.clear('parts'));
    await reload();
    const format = tab.runFormat(rules, 'autosave');
    expect(tab.readStoredItem(format, await tab.read(KEY)).fault).toBeDefined();
    expect(await textOnDisk(`backup/recent/${KEY}`)).toBe(textOf(LONG));
  });

  test('gets a lost part back at the next save', async () => {
    const { write } = await playThrough();
    await withDatabase((database) => database.clear('parts'));
    await write(LONG, 'previous');
    expect(await textOnDisk()).toBe(textOf(LONG));
  });

  test('leaves the last save whole on a full disk, and catches up when there is room', async () => {
    const { write } = await playThrough(STAGES.slice(0, 3));
    const full = fillDisk();
    await write(LONG, 'previous');
    expect((await tab.read(KEY)).text).toBe(textOf(LONG));
    expect(await textOnDisk()).toBe(textOf(STAGES[2]));
    full.mockRestore();
    await tab.makeRoom([]);
    expect(await textOnDisk()).toBe(textOf(LONG));
  });

  test('leaves no part behind when it is deleted', async () => {
    await playThrough();
    await tab.makeRoom(tab.withBackups(KEY));
    expect(await partsOnDisk()).toEqual([]);
  });

  test('takes no more room for being opened again and again', async () => {
    for (let opening = 0; opening < 5; opening++) await playThrough([LONG, LONG]);
    expect(await partsOnDisk()).toHaveLength(2);
  });

  test('and each backup hold what was saved, through any play, rewind, import and reopening', async () => {
    const step = fc.tuple(
      fc.constantFrom('previous', 'previous', 'newGame', 'import', 'reopen'),
      fc.nat(STAGES.length - 1),
    );
    const texts = STAGES.map(textOf);
    const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      await tab.makeRoom(tab.withBackups(KEY));
      const expected = new Map();
      let writer = await writerIn(tab);
      for (const [what, stage] of steps) {
        const why = what === 'reopen' ? 'previous' : what;
        const item = { name: 'own', data: STAGES[stage] };
        if (what === 'reopen') writer = await writerIn(tab);
        if (what === 'import') {
          await tab.putItems([{ format: tab.runFormat(rules, 'autosave'), item }], why);
          writer = await writerIn(tab);
        } else await writer.write(item.data, why);
        if (expected.has(KEY)) expected.set(`backup/${why}/${KEY}`, expected.get(KEY));
        expected.set(KEY, stage);
      }
      for (const [key, stage] of expected)
        expect(texts.indexOf((await tab.read(key)).text)).toBe(stage);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

test('the first release’s database opens with all that it held, and takes parts', async () => {
  const stored = { text: textOf(STAGES[1]), savedAt: 1, stamp: 'released', version: 2 };
  const released = await openDB('patient-zero', 1, {
    upgrade: (database) => void database.createObjectStore('items').put(stored, KEY),
    blocking: () => released.close(),
  });
  expect(await tab.read(KEY)).toEqual(stored);
  await playThrough([LONG]);
  expect(await textOnDisk()).toBe(textOf(LONG));
  expect(await textOnDisk(`backup/previous/${KEY}`)).toBe(stored.text);
});
