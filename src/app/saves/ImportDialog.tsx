import { useEffect, useState } from 'react';
import type { TypedItem } from '../../formats/bundle';
import { readUnder, type StoredItems } from '../../platform/storage';
import { attempt } from '../../shell/attempt';
import { ItemList, ItemRow } from '../../shell/ItemList';
import { formatMoment, resultOf, unlessUnsaved } from '../../shell/words';
import { keyOf, putItems } from '../../saves/storedItems';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { plural } from '../../ui/format';
import { Quiet } from '../../ui/layout';
import { toast } from '../../ui/toast';
import { CATALOG } from '../catalog';
import styles from './Saves.module.css';
import { titleOf } from './listings';

function Preview({
  typedItem: { format, item },
  storedItems,
}: {
  typedItem: TypedItem;
  storedItems: StoredItems;
}) {
  const summary = format.summariseRun?.(item.data);
  const old = storedItems.get(keyOf(format, item.name));
  const game = CATALOG.find(({ id }) => id === format.game)?.title ?? 'App';
  const yours = old && `Yours: ${old.label?.headline ?? formatMoment(old.savedAt)}`;
  return (
    <ItemRow
      title={titleOf({ kind: format.kind, name: item.name })}
      notes={[
        `${game} ${format.kind}`,
        summary?.headline !== item.name && summary?.headline,
        summary && resultOf(summary),
        yours,
      ]}
    >
      <b className={old ? styles.replaces : styles.adds}>{old ? 'Replaces yours' : 'New'}</b>
    </ItemRow>
  );
}

/** Shows what an import would add and replace, and stores it only at the player's word. */
export function ImportDialog({
  typedItems,
  onClose,
}: {
  typedItems: TypedItem[];
  onClose(): void;
}) {
  const [storedItems, setStoredItems] = useState<StoredItems>();
  useEffect(() => void readUnder('').then(setStoredItems), []);
  if (!storedItems) return null;

  const count = plural(typedItems.length, 'item');
  async function store() {
    onClose();
    await putItems(typedItems, 'import');
    toast(unlessUnsaved(`Imported ${count}.`));
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" onClick={() => void attempt(store)}>
        Import
      </Button>
    </>
  );
  return (
    <Dialog title={`Import ${count}?`} onClose={onClose} footer={footer}>
      <Quiet>Nothing has changed yet. Whatever is replaced is kept as a backup.</Quiet>
      <ItemList>
        {typedItems.map((typedItem, index) => (
          <Preview key={index} typedItem={typedItem} storedItems={storedItems} />
        ))}
      </ItemList>
    </Dialog>
  );
}
