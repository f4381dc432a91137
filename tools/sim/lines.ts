import { createInterface } from 'node:readline';
import { playRequest, requestSchema } from '../../src/engine/headless';
import { InputError, messageOf, parse } from '../../src/engine/parse';
import { loadGame } from './games';

function readJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new InputError(`the line is not JSON: ${messageOf(error)}`);
  }
}

/** One run a line in, one result a line out. A bad line does not stop the others. */
export async function answerLines() {
  for await (const raw of createInterface({ input: process.stdin })) {
    // `trim` also takes a byte-order mark.
    const line = raw.trim();
    if (!line) continue;
    try {
      const request = parse(requestSchema, readJson(line), '');
      console.log(JSON.stringify(playRequest(await loadGame(request.game), request)));
    } catch (error) {
      console.log(JSON.stringify({ error: messageOf(error) }));
      process.exitCode = 1;
    }
  }
}
