export interface Language {
  /** In the language itself. */
  name: string;
  /** For numbers, dates, lists and plurals. */
  locale: string;
  dir?: 'ltr' | 'rtl';
}

/** By the tag that `?lang=` takes. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español', locale: 'es' },
  'pt-BR': { name: 'Português (Brasil)', locale: 'pt-BR' },
  ru: { name: 'Русский', locale: 'ru' },
  // Browsers disagree on which digits plain `ar` has.
  ar: { name: 'العربية', locale: 'ar-u-nu-latn', dir: 'rtl' },
  'zh-Hans': { name: '简体中文', locale: 'zh-Hans' },
} satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

/** The first of these tags that the app speaks, whatever its region: `pt-PT` gives `pt-BR`. */
export function languageFor(tags: readonly (string | null | undefined)[]): LanguageId {
  const baseOf = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0];
  const spoken = tags.flatMap((tag) =>
    LANGUAGE_IDS.filter((id) => baseOf(id) === baseOf(tag ?? '')),
  );
  return spoken[0] ?? 'en';
}
