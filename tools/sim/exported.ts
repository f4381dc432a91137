import { readFileSync, statSync } from 'node:fs';
import { readEnvelope, unwrap, type Envelope } from '../../src/formats/files';
import { describeRun } from '../../src/engine/headless';
import { checkFileSize } from '../../src/formats/limits';
import { isLink, readLink } from '../../src/formats/link';
import { endsAsRecorded, recordingOf, replayFormat } from '../../src/formats/linkFormats';
import { InputError } from '../../src/engine/parse';
import type { WordedRules } from '../../src/engine/rules';
import { runFormat } from '../../src/formats/runFormat';
import { decodeText } from '../../src/formats/text';
import { replay } from '../../src/engine/timeline';
import { loadGame } from './games';

function recordingIn(rules: WordedRules, envelope: Envelope) {
  if (envelope.kind === 'replay') return unwrap(replayFormat(rules), envelope).data;
  const format = runFormat(rules, envelope.kind === 'autosave' ? 'autosave' : 'run');
  return recordingOf(rules, unwrap(format, envelope).data);
}

/** Plays a player's run again from its seed, and says whether it ends as theirs did. */
export async function playExported(envelope: Envelope, lastTick = Infinity) {
  if (!['run', 'autosave', 'replay'].includes(envelope.kind)) {
    throw new InputError(`kind: expected a run, found "${envelope.kind}". Export a single run.`);
  }
  const game = await loadGame(envelope.game);
  const { rules } = game;
  const recording = recordingIn(rules, envelope);
  const log = recording.log.filter(({ tick }) => tick <= lastTick);
  const run = replay(rules, { ...recording, log, ticks: Math.min(recording.ticks, lastTick) });
  const result = describeRun(game, run);
  return {
    ...result,
    refused: [],
    recorded: recording.hash,
    matches: endsAsRecorded(rules, run, recording),
  };
}

export const readExported = (text: string) =>
  text.trimStart().startsWith('{') || !isLink(text) ? readEnvelope(text) : readLink(text);

export function readFileOrLink(source: string): Envelope {
  if (isLink(source)) return readLink(source);
  const file = statSync(source, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new InputError(`--replay: there is no file "${source}"`);
  checkFileSize(file.size);
  return readExported(decodeText(readFileSync(source)));
}
