import { useEffect, useState } from 'react';
import type { Parcel } from '../../engine/bundle';
import { readUnder, type Entries } from '../../platform/storage';
import { attempt } from '../../shell/attempt';
import { EntryList, EntryRow } from '../../shell/EntryList';
import { formatMoment, resultOf, unlessUnsaved } from '../../shell/words';
import { keyOf, putParcels } from '../../store/entries';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { plural } from '../../ui/format';
import { Quiet } from '../../ui/layout';
import { toast } from '../../ui/toast';
import { CATALOG } from '../catalog';
import styles from './Saves.module.css';
import { titleOf } from './stored';

function Preview({ parcel: { format, item }, entries }: { parcel: Parcel; entries: Entries }) {
  const label = format.labelOf?.(item.data);
  const old = entries.get(keyOf(format, item.name));
  const game = CATALOG.find(({ id }) => id === format.game)?.title ?? 'App';
  const yours = old && `Yours: ${old.label?.headline ?? formatMoment(old.savedAt)}`;
  return (
    <EntryRow
      title={titleOf({ kind: format.kind, name: item.name })}
      notes={[
        `${game} ${format.kind}`,
        label?.headline !== item.name && label?.headline,
        label && resultOf(label),
        yours,
      ]}
    >
      <b className={old ? styles.replaces : styles.adds}>{old ? 'Replaces yours' : 'New'}</b>
    </EntryRow>
  );
}

/** Shows what an import would add and replace, and stores it only at the player's word. */
export function ImportDialog({ parcels, onClose }: { parcels: Parcel[]; onClose(): void }) {
  const [entries, setEntries] = useState<Entries>();
  useEffect(() => void readUnder('').then(setEntries), []);
  if (!entries) return null;

  const count = plural(parcels.length, 'item');
  async function store() {
    onClose();
    await putParcels(parcels, 'import');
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
      <EntryList>
        {parcels.map((parcel, index) => (
          <Preview key={index} parcel={parcel} entries={entries} />
        ))}
      </EntryList>
    </Dialog>
  );
}
