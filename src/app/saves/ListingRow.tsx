import { ArchiveRestore, Bookmark, Download, FileCog, History, Link } from 'lucide-react';
import { Play, Shapes, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Run } from '../../engine/run';
import type { Format } from '../../formats/files';
import { goTo } from '../../platform/route';
import { makeRoom, read } from '../../platform/storage';
import { attempt } from '../../shell/attempt';
import { Backups } from '../../shell/Backups';
import { ItemRow } from '../../shell/ItemList';
import { playIn } from '../../shell/newRuns';
import { copyItemLink } from '../../shell/sharing/links';
import { formatMoment, resultOf } from '../../shell/words';
import { withBackups } from '../../saves/storedItems';
import { isSlot, placeRun, slotKey, slotPath, type Slot } from '../../saves/slots';
import { Button, IconButton } from '../../ui/Button';
import { Confirm, Dialog } from '../../ui/Dialog';
import { findFormat, loadGame } from '../catalog/formats';
import { capitalised, exportListing, isRun, openRun, openListing, titleOf } from './listings';
import type { Listing } from './listings';

export function ListingRow({ listing, onWatch }: { listing: Listing; onWatch(): void }) {
  const { key, game, kind, name, stored } = listing;
  const [isDeleting, setDeleting] = useState(false);
  const [backupsOf, setBackupsOf] = useState<Format>();
  const [inProgress, setInProgress] = useState<string>();
  const title = titleOf(listing);
  const slot = kind === 'autosave' && isSlot(name) ? name : undefined;
  const isDesign = !isRun(listing) && name !== '';

  async function load() {
    const { game: loaded, run } = await openRun(listing);
    await playIn(loaded.rules, 'own', run);
  }
  async function open() {
    if (slot) return goTo(slotPath(game, slot));
    const own = (await read(slotKey(game, 'own')))?.label;
    return own?.status === 'playing' ? setInProgress(own.headline) : load();
  }
  const restoreRun = async (into: Slot, run: Run) =>
    placeRun((await loadGame(game)).rules, into, run, 'restore');
  async function copyLink() {
    const { format, item } = await openListing(listing);
    copyItemLink(format, item);
  }
  const trying = (task: () => unknown) => () => void attempt(task);

  const summary = stored.label;
  const notes = [
    isDesign && capitalised(kind),
    summary?.headline !== title && summary?.headline,
    summary && resultOf(summary),
    formatMoment(stored.savedAt),
  ];
  const icon = slot ? Play : isDesign ? Shapes : name ? Bookmark : FileCog;
  return (
    <ItemRow icon={icon} title={title} notes={notes}>
      {isRun(listing) && (
        <>
          <Button aria-label={`Open ${title}`} onClick={trying(open)}>
            Open
          </Button>
          <IconButton icon={History} label={`Replay ${title}`} onClick={onWatch} />
        </>
      )}
      {isDesign && (
        <IconButton icon={Link} label={`Copy link to ${title}`} onClick={trying(copyLink)} />
      )}
      <IconButton
        icon={Download}
        label={`Export ${title}`}
        onClick={trying(() => exportListing(listing))}
      />
      <IconButton
        icon={ArchiveRestore}
        label={`Backups of ${title}`}
        onClick={trying(() => findFormat(listing).then(setBackupsOf))}
      />
      <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setDeleting(true)} />
      {backupsOf && (
        <Dialog title={`Backups: ${title}`} onClose={() => setBackupsOf(undefined)}>
          <Backups
            format={backupsOf}
            name={name}
            put={slot && ((run) => restoreRun(slot, run as Run))}
            onRestored={() => setBackupsOf(undefined)}
          />
        </Dialog>
      )}
      {inProgress && (
        <Confirm
          title="Open this in place of your game?"
          action="Open"
          onConfirm={trying(load)}
          onClose={() => setInProgress(undefined)}
        >
          <bdi>{inProgress}</bdi> will be kept here as a save.
        </Confirm>
      )}
      {isDeleting && (
        <Confirm
          title="Delete this?"
          action="Delete"
          onConfirm={() => void makeRoom(withBackups(key))}
          onClose={() => setDeleting(false)}
        >
          <bdi>{title}</bdi> and its backups will be gone from this device.
        </Confirm>
      )}
    </ItemRow>
  );
}
