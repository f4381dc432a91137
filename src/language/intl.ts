import { createIntl, createIntlCache, type IntlShape } from 'react-intl/server';
import { formTags } from './forms';
import { LANGUAGES, type Language, type LanguageId } from './languages';

/** Sentences by their ids. What it lacks is said in English. */
export type Translation = Record<string, string>;

const cache = createIntlCache();

function speakerOf(id: LanguageId, messages: Translation) {
  const { locale, dir = 'ltr' }: Language = LANGUAGES[id];
  const intl = createIntl({ locale, defaultLocale: LANGUAGES.en.locale, messages }, cache);
  return { intl, messages, dir, tags: formTags(messages) };
}

let current: ReturnType<typeof speakerOf> | undefined;

export const setLanguage = (id: LanguageId = 'en', messages: Translation = {}) =>
  (current = speakerOf(id, messages));

/** One language serves the whole page, so that words outside React need no context. */
const speaker = () => current ?? setLanguage();

export const intl = (): IntlShape => speaker().intl;

export const isRightToLeft = () => speaker().dir === 'rtl';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const ONLY_RIGHT_TO_LEFT = /^[\p{scx=Arabic}\p{scx=Hebrew} ]*$/u;

/** Keeps a text that runs the other way, such as a player's name for a disease, from upsetting its sentence. */
export const isolated = (text: string) =>
  (isRightToLeft() ? ONLY_RIGHT_TO_LEFT.test(text) : !RIGHT_TO_LEFT.test(text))
    ? text
    : `\u2068${text}\u2069`;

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
