import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { messageOf, parse, wholeNumber } from '../../src/engine/parse';
import { CLASSIC, NEWEST } from '../../src/games/plague/data/editions';
import { editionSchema } from '../../src/games/plague/data/scenario';
import { reportClassic } from './classic';
import { PARTS } from './newest';

const USAGE = `Usage: npm run balance -- [--edition 2] [--runs 200] [--seed TEXT] [--generations 8] [--only PART]...
Parts of edition 2: ${Object.keys(PARTS).join(', ')}`;

try {
  const { values } = parseArgs({
    options: {
      edition: { type: 'string' },
      runs: { type: 'string', default: '200' },
      seed: { type: 'string', default: 'balance' },
      generations: { type: 'string', default: '8' },
      only: { type: 'string', multiple: true, default: Object.keys(PARTS) },
    },
  });
  const edition = parse(
    v.optional(editionSchema),
    values.edition && Number(values.edition),
    '--edition',
  );
  const runs = parse(wholeNumber(1), Number(values.runs), '--runs');
  const generations = parse(wholeNumber(), Number(values.generations), '--generations');
  const parts = parse(v.array(v.picklist(Object.keys(PARTS))), values.only, '--only');
  if (edition !== CLASSIC)
    for (const part of parts) PARTS[part]({ runs, seed: values.seed, generations });
  if (edition !== NEWEST) reportClassic(runs, values.seed);
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
