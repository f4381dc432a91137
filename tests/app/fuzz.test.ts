import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { findFormat, loadGame } from '../../src/app/catalog/formats';
import { readShared } from '../../src/app/open/readShared';
import { openItems } from '../../src/formats/bundle';
import { randomFrom } from '../../src/engine/dice';
import { decodeItem, encodeItem } from '../../src/formats/files';
import { hashOf } from '../../src/engine/hash';
import { playRequest, requestSchema } from '../../src/engine/headless';
import { packLink, readLink } from '../../src/formats/link';
import { InputError, parse } from '../../src/engine/parse';
import { playCommand, playTick } from '../../src/engine/run';
import { decodeText, readJson } from '../../src/formats/text';
import { createTimeline } from '../../src/engine/timeline';
import { readUnder } from '../../src/platform/storage';
import { putItems } from '../../src/saves/storedItems';
import { GAME_IDS, loadGame as loadHeadless } from '../../tools/sim/games';
import { fixtureNames, readFixture } from '../fixtureFiles';
import { SAMPLES } from '../keeping';

/** Longer on demand: `FUZZ_RUNS=100000 FUZZ_SEED=anything npx vitest run tests/app/fuzz`. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 10_000);
const SEED = process.env.FUZZ_SEED ?? 'fuzz';
const TIMEOUT_MS = RUNS * 20;
const REPLAY_STEPS = 5;

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  0.5,
  255,
  1e9,
  1e308,
  '',
  'constructor',
  '__proto__',
  '🦠',
  [],
  [[]],
  {},
  { $bytes: '!' },
  { $numbers: [-1] },
];

function damageBytes(bytes, random) {
  const at = random.below(bytes.length);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at + 1)];
  return Buffer.concat(
    random.pick([
      [head],
      [tail],
      [head, tail],
      [head, Buffer.from([random.below(256)]), tail],
      [head, Buffer.from([bytes[at] ^ (1 << random.below(7))]), tail],
      [head, bytes.subarray(random.below(bytes.length))],
    ]),
  );
}

/** Still JSON afterwards, so the damage reaches the schemas and the rules. */
function damageValue(text, random) {
  const root = JSON.parse(text);
  const keyIn = (value) => random.pick(Object.keys(value));
  const canEnter = (value) => value instanceof Object && Object.keys(value).length > 0;
  let parent = root;
  let key = 'data' in root && random.chance(0.9) ? 'data' : keyIn(root);
  while (canEnter(parent[key]) && random.chance(0.9)) {
    parent = parent[key];
    key = keyIn(parent);
  }
  const sibling = parent[keyIn(parent)];
  parent[key] = random.pick([undefined, sibling, random.pick(ODD_VALUES), random.pick(ODD_VALUES)]);
  return JSON.stringify(root);
}

/** Each try must either pass or be refused with a message for the player, and store nothing. */
async function fuzz(name, share, attempt) {
  const everything = String(readFixture('app.everything.v1.json'));
  await putItems((await openItems(everything, findFormat)).typedItems);
  const before = await readUnder('');
  const crashes = [];
  let refused = 0;
  for (let index = 0; index < RUNS * share; index++) {
    try {
      await attempt(randomFrom(`${SEED} ${name} ${index}`));
    } catch (error) {
      if (error instanceof InputError) refused += 1;
      else crashes.push(`${name} ${index}: ${error.stack.split('\n').slice(0, 3).join(' ')}`);
    }
  }
  expect(crashes.slice(0, 5)).toEqual([]);
  expect(refused).toBeGreaterThan(RUNS * share * 0.3);
  expect(await readUnder('')).toEqual(before);
}

const FILES = fixtureNames('.json').map(readFixture);
/** Large files come up less often, which keeps the run short. */
const WEIGHTS = FILES.map(({ length }) => 1 / Math.max(length, 5000));
const LINKS = fixtureNames('.link').map(readFixture);

async function openAndPlay(bytes) {
  for (const { format, item } of (await openItems(decodeText(bytes), findFormat)).typedItems) {
    expect(hashOf(decodeItem(format, encodeItem(format, item)))).toBe(hashOf(item));
    if (!format.summariseRun) continue;
    const { rules } = await loadGame(format.game);
    const run = playTick(rules, item.data);
    format.summariseRun(run);
    for (const { command } of run.log.slice(0, 3)) playCommand(rules, run, command);
  }
}

test('damaged files @long', { timeout: TIMEOUT_MS }, () =>
  fuzz('file', 0.6, (random) => {
    const file = FILES[random.weighted(WEIGHTS)];
    const isBytes = random.chance(0.4);
    return openAndPlay(
      isBytes ? damageBytes(file, random) : Buffer.from(damageValue(file, random)),
    );
  }),
);

test('a damaged link is refused, or reads as it did', { timeout: TIMEOUT_MS }, () =>
  fuzz('link', 0.25, (random) => {
    const link = random.pick(LINKS);
    expect(readLink(String(damageBytes(link, random)))).toEqual(readLink(String(link)));
  }),
);

test('whole links with damaged contents @long', { timeout: TIMEOUT_MS }, () =>
  fuzz('contents', 0.15, async (random) => {
    const text = JSON.stringify(readLink(String(random.pick(LINKS))));
    const { game, recording } = await readShared(`#${packLink(damageValue(text, random))}`);
    if (!recording) return;
    const work = createTimeline(game.rules, recording).seek(Infinity);
    for (let step = 0; step < REPLAY_STEPS; step++) work.next();
  }),
);

test("the runner's lines", { timeout: TIMEOUT_MS }, () =>
  fuzz('line', 0.03, async (random) => {
    const game = random.pick(GAME_IDS);
    const { setup, doubtful } = SAMPLES[game];
    const line = JSON.stringify({ game, seed: 'x', setup, commands: doubtful, ticks: 2 });
    const request = parse(requestSchema, readJson(damageValue(line, random)), '');
    playRequest(await loadHeadless(request.game), request);
  }),
);
