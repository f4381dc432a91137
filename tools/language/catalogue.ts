import { readdirSync, readFileSync } from 'node:fs';
import type { Translation } from '../../src/language/intl';
import type { LanguageId } from '../../src/language/languages';
import type { Descriptor } from '../../src/language/messages';

const SOURCE = new URL('../../src/', import.meta.url);
const HOLDS_WORDS = /^language\/|(^|\/)words(\/.*)?\.ts$/;

function descriptorsIn(value: unknown, seen: Set<unknown>): Descriptor[] {
  if (seen.has(value)) return [];
  seen.add(value);
  if (typeof value === 'function')
    return 'defaultMessage' in value ? [value as Descriptor & typeof value] : [];
  return typeof value === 'object' && value !== null
    ? Object.values(value).flatMap((member) => descriptorsIn(member, seen))
    : [];
}

/** Every message of the app, in English. */
export async function allMessages(): Promise<Descriptor[]> {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && HOLDS_WORDS.test(file))
    .sort();
  const modules: unknown[] = await Promise.all(
    files.map((file) => import(new URL(file, SOURCE).href)),
  );
  return descriptorsIn(modules, new Set()).map(({ id, defaultMessage }) => ({
    id,
    defaultMessage,
  }));
}

export const translationOf = (id: LanguageId): Translation =>
  id === 'en'
    ? {}
    : (JSON.parse(
        readFileSync(new URL(`language/translations/${id}.json`, SOURCE), 'utf8'),
      ) as Translation);
