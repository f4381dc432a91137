import { expect, test } from 'vitest';
import { playUntil } from '../../src/engine/run';
import { encodeItem } from '../../src/formats/files';
import { textOf } from '../../src/formats/pieces';
import { runEncoder } from '../../src/formats/runEncoder';
import { runFormat } from '../../src/formats/runFormat';
import { wordedRules } from '../../src/games/plague/words';
import { busiestRun } from '../../tools/bench/plagueScene';

const format = runFormat(wordedRules, 'autosave');
const GROWING = [['log'], ['state', 'history', 'pages']];
const item = (data) => ({ name: 'own', data });
const withLog = (run, ...ticks) => ({
  ...run,
  log: [...run.log, ...ticks.map((tick) => ({ tick, command: { type: 'pop', bubble: tick } }))],
});
const later = (run, days) => withLog(playUntil(wordedRules, run, run.ticks + days), run.ticks + 1);

test('gives the text of a whole encoding as a run goes on, is rewound and is replaced', () => {
  const encode = runEncoder(format, GROWING, 'mark');
  const runs = [busiestRun(0)];
  for (const days of [1, 61, 1, 1, 1, 140, 3]) runs.push(later(runs.at(-1), days));
  for (const run of [...runs, runs[6], runs[2], later(runs[2], 200), busiestRun(300), runs[0]])
    expect(textOf(encode(item(run)))).toBe(encodeItem(format, item(run)));
});

test('reads back no more of a run ten times as long', () => {
  function daysAndCommandsRead(pages) {
    let read;
    const schema = format.schema;
    const watched = {
      ...schema,
      '~run': (dataset, config) => ((read = dataset.value), schema['~run'](dataset, config)),
    };
    const encode = runEncoder({ ...format, schema: watched }, GROWING, 'mark');
    const run = withLog(busiestRun(64 * pages + 5), ...Array(20 * pages).keys());
    encode(item(run));
    encode(item(later(run, 24)));
    return [read.state.history.pages.flat().length, read.log.length];
  }
  expect([1, 10].map(daysAndCommandsRead)).toEqual([
    [30, 2],
    [30, 2],
  ]);
});

test('refuses what is new and wrong, each time that it is asked', () => {
  const encode = runEncoder(format, GROWING, 'mark');
  const run = withLog(busiestRun(130), 5, 100);
  encode(item(run));
  const { history } = run.state;
  const ruined = [{ ...history.pages[0][0], dead: NaN }];
  const pages = [...history.pages, ruined, history.pages[0]];
  const badDay = { ...run, state: { ...run.state, history: { ...history, pages } } };
  for (let attempt = 0; attempt < 2; attempt++) {
    expect(() => encode(item(badDay))).toThrow('dead');
    expect(() => encode(item(withLog(run, 99, 120)))).toThrow('do not fit its ticks');
  }
  expect(textOf(encode(item(run)))).toBe(encodeItem(format, item(run)));
});
