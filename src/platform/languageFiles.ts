import arabic500 from '@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic-500-normal.woff2';
import arabic600 from '@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic-600-normal.woff2';
import cyrillic500 from '@fontsource/sofia-sans/files/sofia-sans-cyrillic-500-normal.woff2';
import cyrillic600 from '@fontsource/sofia-sans/files/sofia-sans-cyrillic-600-normal.woff2';
import type { LanguageId } from '../language/languages';

const CATALOGUES: Partial<Record<string, string>> = import.meta.glob<string>('./*.json', {
  base: '../language/translations',
  eager: true,
  query: '?url',
  import: 'default',
});

/** English has none, since it comes with the code. */
export const catalogueOf = (id: LanguageId) => CATALOGUES[`./${id}.json`];

/** For the scripts that Barlow lacks. Chinese has the system's type. `--type` in theme.css lists the families. */
const FONTS: Partial<Record<LanguageId, { family: string; urls: Record<string, string> }>> = {
  ru: { family: 'Sofia Sans', urls: { 500: cyrillic500, 600: cyrillic600 } },
  ar: { family: 'IBM Plex Sans Arabic', urls: { 500: arabic500, 600: arabic600 } },
};

export function fontsOf(id: LanguageId) {
  const { family = '', urls = {} } = FONTS[id] ?? {};
  return Object.entries(urls).map(([weight, url]) => ({ family, weight, url }));
}
