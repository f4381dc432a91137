import { expect, test } from 'vitest';
import { MARKS } from '../../../src/engine/rules';
import { decodeItem, encodeItem } from '../../../src/formats/files';
import { runFormat } from '../../../src/formats/runFormat';
import containment from '../../../src/games/containment';
import { diseaseFormat, draftFormat, recordsFormat } from '../../../src/games/containment/formats';
import { keepDesign } from '../../../src/games/containment/view/start/keepDesign';
import { loadItem, loadItems, updateSingleton } from '../../../src/saves/items';
import { begin } from '../../../tools/containment/play';

const { design } = draftFormat.initial;

test.each([
  ['🦠'.repeat(21), '🦠'.repeat(21)],
  [`a${'🦠'.repeat(50)}`, `a${'🦠'.repeat(39)}`],
  ['👩‍🔬'.repeat(41), '👩‍🔬'.repeat(40)],
])('a design named %s plays and saves under whole characters', (name, played) => {
  const run = begin('name', diseaseFormat.toPlay({ name, data: design }).setup);
  const format = runFormat(containment.rules);
  expect(decodeItem(format, encodeItem(format, { name: '', data: run })).data.state.name).toBe(
    played,
  );
});

test('saving a design never replaces another, and makes no second copy', async () => {
  const other = { ...design, harm: 0 };
  for (const data of [design, design, other, other]) await keepDesign({ name: 'Pox', data });
  expect(await loadItems(diseaseFormat)).toEqual(
    expect.arrayContaining([
      { name: 'Pox', data: design },
      { name: 'Pox (2)', data: other },
    ]),
  );
  expect(await loadItems(diseaseFormat)).toHaveLength(2);
});

test('only an unmarked win sets a record', async () => {
  const run = begin('record');
  const won = { ...run, state: { ...run.state, ending: 'contained' } };
  async function recordsAfter(marks) {
    containment.onFinish({ ...won, marks }, marks);
    // Writes go in order, so this one waits for those of the ending.
    await updateSingleton(recordsFormat, (records) => records);
    return loadItem(recordsFormat);
  }
  for (const mark of MARKS) expect(await recordsAfter([mark])).toEqual([]);
  const [first, second] = await recordsAfter([]);
  expect(first).toEqual({});
  expect(second.normal).toBeGreaterThan(0);
});
