import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { parse } from '../../src/engine/parse';
import { LANGUAGE_IDS, LANGUAGES } from '../../src/language/languages';
import { allMessages, translationOf } from './catalogue';
import { faultsOf } from './faults';

const { values, positionals } = parseArgs({
  options: { english: { type: 'boolean' } },
  allowPositionals: true,
});
const all = await allMessages();

if (values.english) {
  const english = Object.fromEntries(all.map(({ id, defaultMessage }) => [id, defaultMessage]));
  console.log(JSON.stringify(english, null, 2));
} else {
  const wanted =
    positionals.length > 0
      ? positionals.map((tag) => parse(v.picklist(LANGUAGE_IDS), tag, 'language'))
      : LANGUAGE_IDS;
  const faults = wanted
    .filter((id) => id !== 'en')
    .flatMap((id) =>
      faultsOf(all, translationOf(id), LANGUAGES[id].locale).map((fault) => `${id}: ${fault}`),
    );
  console.log(faults.join('\n') || `All ${all.length} messages are in order.`);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
