import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { intl, setLanguage } from '../../src/language/intl';
import { LANGUAGE_IDS } from '../../src/language/languages';
import { allMessages, translationOf } from '../../tools/language/catalogue';

export const TRANSLATED = LANGUAGE_IDS.filter((id) => id !== 'en');

/** Makes the test's own messages those of a language, to find the page's controls by. `test` undoes it. */
export const speak = (language) => setLanguage(language, translationOf(language));

const sourceOf = (elements) =>
  elements
    .map((element) => {
      if (element.type === TYPE.literal)
        return element.value.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s/g, '\\s');
      if (element.type === TYPE.tag) return sourceOf(element.children);
      const options = Object.values(element.options ?? {}).map(({ value }) => sourceOf(value));
      return options.length > 0 ? `(?:${options.join('|')})` : '.*';
    })
    .join('');

const ENGLISH = new Map(
  (await allMessages()).map(({ id, defaultMessage }) => [id, defaultMessage]),
);

/** Finds a text that begins with these messages, one after another, whatever their values. */
export const said = (...ids) =>
  new RegExp(
    `^${ids.map((id) => sourceOf(parse(intl().messages[id] ?? ENGLISH.get(id)))).join('\\s?')}`,
  );

export async function reloadIn(page, language) {
  await page.evaluate(
    (query) => history.replaceState(history.state, '', query + location.hash),
    `?lang=${language}`,
  );
  await page.reload();
  await page.locator(`html[lang=${language}] main`).waitFor();
}
