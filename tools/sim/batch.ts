import { parseArgs } from 'node:util';
import { playRequest, requestSchema } from '../../src/engine/headless';
import { median, range } from '../../src/engine/numbers';
import { InputError, parse, wholeNumber } from '../../src/engine/parse';
import { playExported, readFileOrLink } from './exported';
import { GAME_IDS, loadGame } from './games';
import { progressBar } from './progress';

const USAGE = `Usage:
  npm run sim -- <game> [--bot NAME] [--runs N] [--seed TEXT] [--ticks N] [--set FIELD=VALUE]...
  npm run -s sim -- --replay FILE-OR-LINK [--ticks N]
  npm run -s sim < runs.jsonl

Games: ${GAME_IDS.join(', ')}
Example: npm run sim -- plague --bot stealth --runs 200 --set difficulty=brutal`;

const DEFAULT_TICKS = 5000;

function readField(assignment: string): [string, unknown] {
  const [, field, value] = /^([^=]+)=(.*)$/.exec(assignment) ?? [];
  if (!field) throw new InputError(`--set: expected FIELD=VALUE, found "${assignment}"`);
  try {
    return [field, JSON.parse(value)];
  } catch {
    return [field, value];
  }
}

/** Plays many seeds of one setup and prints a table, or replays one exported run. */
export async function playBatch(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      bot: { type: 'string' },
      runs: { type: 'string', default: '20' },
      seed: { type: 'string', default: 'sim' },
      ticks: { type: 'string' },
      replay: { type: 'string' },
      set: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const ticks = values.ticks ? parse(wholeNumber(), Number(values.ticks), '--ticks') : undefined;
  if (values.replay !== undefined) {
    const result = await playExported(readFileOrLink(values.replay), ticks);
    return console.log(JSON.stringify(result));
  }
  if (values.help || positionals.length !== 1) return console.log(USAGE);

  const game = await loadGame(positionals[0]);
  const runs = parse(wholeNumber(1), Number(values.runs), '--runs');
  const setup = Object.fromEntries(values.set.map(readField));
  const common = { game: positionals[0], setup, bot: values.bot, ticks: ticks ?? DEFAULT_TICKS };
  const advance = progressBar(runs);
  const results = range(runs).map((index) => {
    const result = playRequest(
      game,
      parse(requestSchema, { ...common, seed: `${values.seed}-${index}` }, ''),
    );
    advance();
    return result;
  });

  const rows = (['won', 'lost', 'playing'] as const).map((status) => {
    const ended = results.filter((result) => result.status === status);
    const row = {
      runs: ended.length,
      percent: Math.round((ended.length / runs) * 1000) / 10,
      'median ticks': median(ended.map(({ ticks }) => ticks)) ?? '',
      'median score': median(ended.map(({ score }) => score)) ?? '',
    };
    return [status, row];
  });
  console.table(Object.fromEntries(rows));
}
