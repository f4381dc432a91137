import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { APP_NAME } from '../../src/language/appName';
import { LANGUAGES } from '../../src/language/languages';
import { translationOf } from '../../tools/language/catalogue';
import { expect } from '../support';
import { clippedLabels } from './clipping';

function shownTexts() {
  const texts = [document.title];
  const SAID = 'aria-label aria-description aria-valuetext title placeholder alt'.split(' ');
  for (const element of document.body.querySelectorAll(
    ':not(script, noscript, textarea, [lang])',
  )) {
    if (element.children.length === 0) texts.push(element.textContent);
    texts.push(...SAID.map((name) => element.getAttribute(name) ?? ''));
  }
  return [...new Set(texts)];
}

const wordsIn = (text) => text.toLowerCase().match(/\p{sc=Latin}{2,}/gu) ?? [];

/** The words that the browser itself gives: months, days, "and", short forms of numbers. */
function browsersWords(locale) {
  const dates = Array.from({ length: 84 }, (_, step) => Date.UTC(2027, 0, step * 5, step));
  const styles = ['full', 'medium'].map((dateStyle) => ({ dateStyle, timeStyle: 'short' }));
  return [
    ...[...styles, { weekday: 'short' }].flatMap((style) =>
      dates.map((date) => new Date(date).toLocaleString(locale, style)),
    ),
    ...['conjunction', 'disjunction'].map((type) =>
      new Intl.ListFormat(locale, { type }).format(['1', '2']),
    ),
    ...[1e3, 1e6, 1e10].map((count) => count.toLocaleString(locale, { notation: 'compact' })),
  ].join(' ');
}

/** The same in every language: keys' caps, and the paths in the credits. */
const UNIVERSAL = `${APP_NAME} Enter Esc src/language/translations docs/languages.md`;
const HASH_OR_ADDRESS = /\b[0-9a-f]{16}\b|http\S+/g;

const literalsOf = (elements) =>
  elements.flatMap(({ type, value, children = [], options = {} }) =>
    type === TYPE.literal
      ? value
      : literalsOf([...children, ...Object.values(options).flatMap((one) => one.value)]),
  );

const vocabularies = new Map();

async function vocabularyOf(page, language) {
  if (!vocabularies.has(language)) {
    const own = Object.values(translationOf(language)).flatMap((text) => literalsOf(parse(text)));
    const browsers = await page.evaluate(browsersWords, LANGUAGES[language].locale);
    vocabularies.set(language, new Set(wordsIn([...own, browsers, UNIVERSAL].join(' '))));
  }
  return vocabularies.get(language);
}

/** An English sentence or a raw id has Latin words that the language's catalogue has not. */
async function foreignTexts(page, language, typed) {
  const known = await vocabularyOf(page, language);
  const own = new Set(wordsIn(typed.join(' ')));
  return (await page.evaluate(shownTexts)).filter((text) =>
    wordsIn(text.replace(HASH_OR_ADDRESS, '')).some((word) => !known.has(word) && !own.has(word)),
  );
}

/** `typed` is the players' own text that may be on the screen. */
export async function expectFitAndTranslated(page, language, typed = []) {
  expect.soft(await foreignTexts(page, language, typed), 'English').toEqual([]);
  expect.soft(await page.evaluate(clippedLabels), 'Clipped').toEqual([]);
}

/** Calls `check` on a screen, and behind each of its tabs, and goes back to the one that was open. */
export async function throughTabs(page, check) {
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(400);
  await check();
  const dialogs = page.getByRole('dialog');
  const top = (await dialogs.count()) > 0 ? dialogs.last() : page.getByRole('main');
  const tabs = top.getByRole('radiogroup').first().getByRole('radio');
  const open = await tabs.evaluateAll((all) => all.findIndex(({ checked }) => checked));
  const count = await tabs.count();
  for (let step = 1; step <= count; step++) {
    await tabs.nth((open + step) % count).dispatchEvent('click');
    if (step < count) await check();
  }
}

export const look = (page, language, typed?) =>
  throughTabs(page, () => expectFitAndTranslated(page, language, typed));
