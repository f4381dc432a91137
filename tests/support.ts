import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { playRequest, requestSchema } from '../src/engine/headless';
import { parse } from '../src/engine/parse';

fc.configureGlobal({ seed: 2027 });

export { fc };

/** Plays one line of the headless runner's input. */
export const sim = (game, request) =>
  playRequest(game, parse(requestSchema, { game: game.rules.id, seed: '1', ...request }, ''));

/** The `{run, expect}` lines of a file in fixtures/cases. */
export const readCases = (name) =>
  readFileSync(new URL(`fixtures/cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
