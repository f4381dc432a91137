export interface Language {
  /** In the language itself. */
  name: string;
  /** For numbers, dates, lists and plurals. */
  locale: string;
  /** Its regions write numbers in ways that misread each other, so the browser's own is used. */
  isRegional?: boolean;
  dir?: 'ltr' | 'rtl';
}

/** By the tag that `?lang=` takes. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español', locale: 'es', isRegional: true },
  'pt-BR': { name: 'Português (Brasil)', locale: 'pt-BR' },
  ru: { name: 'Русский', locale: 'ru' },
  // Browsers disagree on which digits plain `ar` has.
  ar: { name: 'العربية', locale: 'ar-u-nu-latn', dir: 'rtl' },
  'zh-Hans': { name: '简体中文', locale: 'zh-Hans' },
} satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

const baseOf = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0];

/** The first of these tags that the app speaks, whatever its region: `pt-PT` gives `pt-BR`. */
export function languageFor(tags: readonly (string | null | undefined)[]): LanguageId {
  const spoken = tags.flatMap((tag) =>
    LANGUAGE_IDS.filter((id) => baseOf(id) === baseOf(tag ?? '')),
  );
  return spoken[0] ?? 'en';
}

/** `es-MX` for Spanish in a browser that has it among its tags. */
export function localeFor(id: LanguageId, tags: readonly string[]): string {
  const { locale, isRegional }: Language = LANGUAGES[id];
  return (isRegional && tags.find((tag) => baseOf(tag) === baseOf(id))) || locale;
}
