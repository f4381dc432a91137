import { LANGUAGE_IDS, LANGUAGES } from '../../src/language/languages';
import { allMessages, translationOf } from './catalogue';
import { faultsOf } from './faults';

const all = await allMessages();

if (process.argv.includes('--english')) {
  const english = Object.fromEntries(all.map(({ id, defaultMessage }) => [id, defaultMessage]));
  console.log(JSON.stringify(english, null, 2));
} else {
  const faults = LANGUAGE_IDS.filter((id) => id !== 'en').flatMap((id) =>
    faultsOf(all, translationOf(id), LANGUAGES[id].locale).map((fault) => `${id}: ${fault}`),
  );
  console.log(faults.join('\n') || `Every language has all ${all.length} messages.`);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
