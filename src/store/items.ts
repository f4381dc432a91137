import { decodeItem, encodeItem, type Format, type Item } from '../engine/files';
import { changeText, readAllUnder, readText, removeText } from '../platform/storage';

const shelfKey = ({ game, kind }: Format) => `${game}/${kind}/`;
const watchers = new Set<(format: Format) => void>();

export function watchItems(watcher: (changed: Format) => void) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export async function loadItem<Data>(format: Format<Data>, name = ''): Promise<Data | undefined> {
  const text = await readText(shelfKey(format) + name);
  return text === undefined ? undefined : decodeItem(format, text).data;
}

export const loadShelf = async <Data>(format: Format<Data>): Promise<Item<Data>[]> =>
  (await readAllUnder(shelfKey(format))).map((text) => decodeItem(format, text));

export async function saveItem<Data>(format: Format<Data>, item: Item<Data>) {
  await changeText(shelfKey(format) + item.name, () => encodeItem(format, item));
  watchers.forEach((watcher) => watcher(format));
}

export async function removeItem(format: Format, name: string) {
  await removeText(shelfKey(format) + name);
  watchers.forEach((watcher) => watcher(format));
}

/** A format with one nameless item, such as a game's records. */
export interface Singleton<Data> extends Format<Data> {
  initial: Data;
}

export async function updateSingleton<Data>(format: Singleton<Data>, change: (old: Data) => Data) {
  await changeText(shelfKey(format), (text) => {
    const old = text === undefined ? format.initial : decodeItem(format, text).data;
    return encodeItem(format, { name: '', data: change(old) });
  });
  watchers.forEach((watcher) => watcher(format));
}
