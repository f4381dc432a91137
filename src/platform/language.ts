import * as v from 'valibot';
import { setLanguage } from '../language/intl';
import { LANGUAGES, languageFor, type Language, type LanguageId } from '../language/languages';
import { catalogueOf, fontsOf } from './languageFiles';
import { notesOn } from './notes';
import { dropFromSearch } from './route';
import { signal } from './signal';

/** The language on the screen. */
export const language = signal<LanguageId>('en');

/** The choice belongs to this browser, and not among the saves, which move between people. */
const notes = notesOn('language');

/** The link's, or else the player's choice, or else the browser's. */
export function wantedLanguage(): LanguageId {
  const chosen = notes.read('chosen');
  return languageFor([
    new URLSearchParams(location.search).get('lang'),
    typeof chosen === 'string' ? chosen : undefined,
    ...navigator.languages,
  ]);
}

export function keepChoice(id: LanguageId) {
  notes.leave('chosen', id);
  dropFromSearch('lang');
}

const translationSchema = v.record(v.string(), v.string());
/** After this the player is better served by a page in another language than by none. */
const PATIENCE_MS = 15_000;

/** Has tools/setup/languageWorker.js keep the files. Over plain HTTP there is no worker. */
const keepOffline = (files: string[]) =>
  (navigator.serviceWorker as ServiceWorkerContainer | undefined)?.ready.then(({ active }) =>
    active?.postMessage({ keep: files }),
  );

async function load(id: LanguageId) {
  const [catalogue, fonts] = [catalogueOf(id), fontsOf(id)];
  if (!catalogue) return {};
  for (const { family, url, weight } of fonts) {
    const face = new FontFace(family, `url("${url}")`, { weight, display: 'swap' });
    // The system's type stands in until it comes, and if it never does.
    face.load().then(
      (loaded) => document.fonts.add(loaded),
      () => {},
    );
  }
  const response = await fetch(catalogue, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const translation = v.parse(translationSchema, await response.json());
  void keepOffline([catalogue, ...fonts.map(({ url }) => url)]);
  return translation;
}

let latest: LanguageId;

/** Turns the page to a language, and says whether it did. Fails, with nothing changed, if its words cannot be had. */
export async function turnTo(id: LanguageId): Promise<boolean> {
  latest = id;
  const translation = await load(id);
  if (id !== latest) return false;
  setLanguage(id, translation, navigator.languages);
  const { dir = 'ltr' }: Language = LANGUAGES[id];
  Object.assign(document.documentElement, { lang: id, dir });
  language.set(id);
  return true;
}
