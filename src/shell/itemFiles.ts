import { decodeItem, encodeItem, type Format, type Item } from '../formats/files';
import { download, pickFile, readFile } from '../platform/files';
import { attempt } from './attempt';

export const fileNameOf = ({ game, kind }: Pick<Format, 'game' | 'kind'>, name: string) =>
  `${name || game}.${kind}.json`;

export function exportItem<Data>(format: Format<Data>, item: Item<Data>) {
  download(fileNameOf(format, item.name), encodeItem(format, item));
}

/** Asks for a file of this format. A bad one is explained to the player and gives nothing. */
export async function importItem<Data>(format: Format<Data>): Promise<Item<Data> | undefined> {
  const file = await pickFile();
  return file && attempt(async () => decodeItem(format, await readFile(file)));
}
