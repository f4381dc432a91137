import { createIntl, createIntlCache, type IntlShape } from 'react-intl/server';
import { formTags } from './forms';
import { LANGUAGES, localeFor, type Language, type LanguageId } from './languages';

/** Sentences by their ids. What it lacks is said in English. */
export type Translation = Record<string, string>;

const cache = createIntlCache();

function speakerOf(id: LanguageId, messages: Translation, locale: string) {
  const { dir = 'ltr' }: Language = LANGUAGES[id];
  const intl = createIntl({ locale, defaultLocale: LANGUAGES.en.locale, messages }, cache);
  return { intl, messages, dir, tags: formTags(messages) };
}

let current: ReturnType<typeof speakerOf> | undefined;

/** `tags` are the browser's languages. */
export const setLanguage = (
  id: LanguageId = 'en',
  messages: Translation = {},
  tags: readonly string[] = [],
) => (current = speakerOf(id, messages, localeFor(id, tags)));

/** One language serves the whole page, so that words outside React need no context. */
const speaker = () => current ?? setLanguage();

export const intl = (): IntlShape => speaker().intl;

export const isRightToLeft = () => speaker().dir === 'rtl';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const ONLY_RIGHT_TO_LEFT = /^[\p{scx=Arabic}\p{scx=Hebrew} ]*$/u;

/** Its direction is that of its first letter, or left to right if it has none. */
export const isolate = (text: string) => `\u2068${text}\u2069`;

/** Keeps a text that runs the other way, such as a player's name for a disease, from upsetting its sentence. */
export function isolated(text: string): string {
  if (!isRightToLeft()) return RIGHT_TO_LEFT.test(text) ? isolate(text) : text;
  if (ONLY_RIGHT_TO_LEFT.test(text)) return text;
  // One that the app has put together runs the page's way, even with no letter of its own.
  return isolate(text.includes('\u2068') ? `\u200f${text}` : text);
}

/** A message's values, ready to be put into it. A text that only chooses a branch stays as it is. */
export function valuesFor<Value>(
  { id, defaultMessage }: { id: string; defaultMessage: string },
  values: Record<string, Value>,
) {
  const { messages, tags } = speaker();
  const pattern = messages[id] ?? defaultMessage;
  const ready = Object.entries(values).map(([key, value]): [string, Value | string] => [
    key,
    typeof value === 'string' && pattern.includes(`{${key}}`) ? isolated(value) : value,
  ]);
  return { ...tags, ...Object.fromEntries(ready) };
}
