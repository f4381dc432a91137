import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { asEnvelope } from '../../src/formats/files';
import { playRequest, requestSchema } from '../../src/engine/headless';
import { isRecord } from '../../src/engine/json';
import { isLink, readLink } from '../../src/formats/link';
import { InputError, messageOf, parse } from '../../src/engine/parse';
import { readJson } from '../../src/formats/text';
import { playExported } from './exported';
import { loadGame } from './games';
import { warningsFor } from './warnings';

async function* decoded(chunks: AsyncIterable<Uint8Array>) {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** One text for each run. A bare `{` opens an indented one, which a bare `}` closes. */
async function* runsIn(input: AsyncIterable<Uint8Array>) {
  const indented: string[] = [];
  for await (const raw of createInterface({ input: Readable.from(decoded(input)) })) {
    // `trim` also takes a byte-order mark.
    const line = raw.trim();
    if (indented.length > 0 && raw.startsWith('{')) yield indented.splice(0).join('\n');
    if (indented.length > 0 || line === '{') indented.push(line);
    else if (line) yield line;
    if (indented.length > 0 && raw.trimEnd() === '}') yield indented.splice(0).join('\n');
  }
  if (indented.length > 0) yield indented.join('\n');
}

async function answer(text: string, warn: (warning: string) => void) {
  if (!text.startsWith('{')) {
    if (isLink(text)) return playExported(readLink(text));
    throw new InputError('the line is not JSON: expected an object, in braces');
  }
  const value = readJson(text);
  if (isRecord(value) && 'app' in value) return playExported(asEnvelope(value));
  const request = parse(requestSchema, value, '');
  const game = await loadGame(request.game);
  const result = playRequest(game, request);
  warningsFor(game, request, isRecord(value) && value.seed).forEach(warn);
  return result;
}

/** One run a line in, one result a line out. A bad line does not stop the others. */
export async function answerLines() {
  let count = 0;
  const warn = (warning: string) => console.error(`Warning, run ${count}: ${warning}`);
  for await (const text of runsIn(process.stdin)) {
    count += 1;
    try {
      console.log(JSON.stringify(await answer(text, warn)));
    } catch (error) {
      console.log(JSON.stringify({ error: messageOf(error) }));
      process.exitCode = 1;
    }
  }
}
