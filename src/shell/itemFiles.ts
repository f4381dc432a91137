import { decodeItem, encodeItem, type Format, type Item } from '../engine/files';
import { messageOf } from '../engine/parse';
import { download, pickFile } from '../platform/files';
import { toast } from '../ui/toast';

export function exportItem<Data>(format: Format<Data>, item: Item<Data>) {
  download(`${item.name || format.game}.${format.kind}.json`, encodeItem(format, item));
}

/** Asks for a file of this format. A bad one is explained to the player and gives nothing. */
export async function importItem<Data>(format: Format<Data>): Promise<Item<Data> | undefined> {
  const file = await pickFile();
  try {
    return file && decodeItem(format, await file.text());
  } catch (error) {
    toast(messageOf(error), 'problem');
  }
}
