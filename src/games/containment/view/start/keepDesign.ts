import { hashOf } from '../../../../engine/hash';
import type { Item } from '../../../../formats/files';
import { loadItems, saveItem } from '../../../../saves/items';
import { freeName } from '../../../../saves/names';
import { unlessUnsaved } from '../../../../shell/results';
import { toast } from '../../../../ui/toast';
import { type Design } from '../../data/design';
import { diseaseFormat } from '../../formats';
import { KEEP_DESIGN } from './words';

/** Another design of the same name stays, and saving twice makes no second copy. */
export async function keepDesign({ name: wanted, data }: Item<Design>) {
  const others = (await loadItems(diseaseFormat)).filter(
    (kept) => hashOf(kept.data) !== hashOf(data),
  );
  const isTaken = (name: string) => others.some((other) => other.name === name);
  const name = freeName(wanted, isTaken, diseaseFormat.longestName);
  if (await saveItem(diseaseFormat, { name, data }))
    toast(unlessUnsaved(KEEP_DESIGN.savedFindUnder({ name })));
}
