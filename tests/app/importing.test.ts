import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { CATALOG } from '../../src/app/catalog';
import { findFormat, loadGame } from '../../src/app/catalog/formats';
import { bundlesOf, openItems } from '../../src/formats/bundle';
import { FILE_LIMITS } from '../../src/formats/limits';
import { readFile } from '../../src/platform/files';
import { makeRoom, readUnder } from '../../src/platform/storage';
import { planImport, storeArrivals } from '../../src/saves/imports';
import { loadItem, loadItems } from '../../src/saves/items';
import { fixtureNames, readFixture } from '../fixtureFiles';

const textOf = (name) => JSON.stringify(JSON.parse(String(readFixture(name))));
const itemOf = async (name) => (await openItems(textOf(name), findFormat)).typedItems[0];
const changed = ({ format, item }, changes) => ({ format, item: { ...item, ...changes } });
const namesOf = async (format) => (await loadItems(format)).map(({ name }) => name);

async function take(typedItems, choice?) {
  const arrivals = await planImport(typedItems);
  return storeArrivals(
    arrivals,
    arrivals.map(({ choices }) => choice ?? choices[0]),
  );
}

beforeEach(async () => makeRoom([...(await readUnder('')).keys()]));

describe('an import', async () => {
  const level = await itemOf('bubbles.level.v1.json');
  const levelOf = (name, first) =>
    changed(level, { name, data: { board: [`${first}...........`] } });

  test('keeps both of two files with one name, within the limit on names', async () => {
    const name = '🦠'.repeat(25);
    expect(await take([levelOf(name, 1), levelOf(name, 2), levelOf('', 3)])).toBe(3);
    expect(await namesOf(level.format)).toEqual(['Untitled', `${'🦠'.repeat(21)} (2)`, name]);
  });

  test('replaces or skips as it is told, and passes over what is there already', async () => {
    const firstCell = async () => (await loadItem(level.format, 'a')).board[0][0];
    await take([levelOf('a', 1)]);
    expect(await take([levelOf('a', 1)])).toBe(0);
    expect([await take([levelOf('a', 2)], 'skip'), await firstCell()]).toEqual([0, '1']);
    expect([await take([levelOf('a', 2)], 'replace'), await firstCell()]).toEqual([1, '2']);
  });

  test('puts a game in progress beside mine, and renames a scenario throughout', async () => {
    const [run, scenario] = await Promise.all(
      ['hivolts.autosave.v1.json', 'plague.scenario.v1.json'].map(itemOf),
    );
    await take([run, scenario]);
    await take([
      changed(run, { data: { ...run.item.data, seed: 'theirs' } }),
      changed(scenario, { data: { ...scenario.item.data, dna: 77 } }),
    ]);
    expect((await loadItem(run.format, run.item.name)).seed).toBe(run.item.data.seed);
    expect(await loadItems({ ...run.format, kind: 'run' })).toMatchObject([
      { data: { seed: 'theirs' } },
    ]);
    const name = `${scenario.item.name} (2)`;
    expect(await loadItem(scenario.format, name)).toMatchObject({ name, dna: 77 });
  });

  test.each(fixtureNames('.json').filter((name) => name.includes('.records.')))(
    'of older records lowers none of %s',
    async (name) => {
      const newer = await itemOf(name);
      const isBetterLow = /fewest|fastest|shots/;
      const worse = JSON.parse(JSON.stringify(newer.item.data), (key, value) =>
        typeof value !== 'number'
          ? value
          : isBetterLow.test(key)
            ? value + 5
            : Math.floor(value / 2),
      );
      await take([newer]);
      await take([changed(newer, { data: worse })]);
      expect(await loadItem(newer.format)).toMatchObject(newer.item.data);
      expect(newer.format.merge(newer.format.initial, worse)).not.toEqual(newer.format.initial);
    },
  );

  test("can merge every game's records", async () => {
    const games = await Promise.all(CATALOG.map(({ id }) => loadGame(id)));
    const records = games
      .flatMap(({ formats = [] }) => formats)
      .filter(({ kind }) => kind === 'records');
    expect(records.filter(({ merge }) => !merge).map(({ game }) => game)).toEqual([]);
  });
});

describe('a file of everything', () => {
  const texts = ['hivolts.run.v1.json', 'app.settings.v1.json'].map(textOf);
  const [text] = bundlesOf(texts);

  test('is plain JSON, and reads the same when it is saved another way', async () => {
    const expected = (await openItems(text, findFormat)).typedItems.map(({ item }) => item);
    expect(expected).toHaveLength(2);
    for (const other of [
      text.replaceAll('\n', '\r\n'),
      `${text}\n`,
      JSON.stringify(JSON.parse(text), null, 2),
    ])
      expect((await openItems(other, findFormat)).typedItems.map(({ item }) => item)).toEqual(
        expected,
      );
    await expect(openItems(text.slice(0, -30), findFormat)).rejects.toThrow('cut short');
  });

  test('gives up its good items, and names the bad one', async () => {
    const { typedItems, faults } = await openItems(text.replace('"seed":', '"weed":'), findFormat);
    expect([typedItems.length, faults]).toEqual([1, ['Item 1: run.seed: is missing']]);
  });

  test('is split at the limit on items, which reading enforces', async () => {
    const bundles = bundlesOf(Array(FILE_LIMITS.itemsInFile + 1).fill(texts[1]));
    expect(bundles.map((one) => JSON.parse(one).data.length)).toEqual([FILE_LIMITS.itemsInFile, 1]);
    const crowded = bundles[0].replace('\n', `\n${texts[1]},\n`);
    await expect(openItems(crowded, findFormat)).rejects.toThrow('past the limit');
  });

  test('holds 1,000 whole games of Plague @long', async () => {
    const bundles = bundlesOf(Array(1000).fill(textOf('plague.run.v1.json')));
    // The limits are under test, and checking each state would take most of the time.
    const format = { game: 'plague', kind: 'run', schema: v.object({ seed: v.string() }) };
    const { typedItems } = await openItems(await readFile(new Blob(bundles)), async () => format);
    expect([bundles.length, typedItems.length]).toEqual([1, 1000]);
  });
});
