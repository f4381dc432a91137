import { Download, FileWarning, Play, Plus, RotateCcw } from 'lucide-react';
import { TooNewError, type Format } from '../../formats/files';
import type { StoredItem } from '../../platform/database';
import { download } from '../../platform/files';
import { setAside } from '../../saves/backups';
import { keyOf } from '../../saves/storedItems';
import type { Slot } from '../../saves/slots';
import { Button } from '../../ui/Button';
import { Backups } from '../Backups';
import { HomeButton } from '../HomeButton';
import { fileNameOf } from '../itemFiles';
import { Notice, Problem } from '../Notice';

interface Props {
  format: Format;
  slot: Slot;
  stored: StoredItem;
  fault: Error;
  onMended(): void;
  onPlayUnsaved(): void;
}

export function UnreadableSave({ format, slot, stored, fault, onMended, onPlayUnsaved }: Props) {
  const isTooNew = fault instanceof TooNewError;
  const startAfresh = () => void setAside(keyOf(format, slot), stored).then(onMended);
  const actions = (
    <>
      <Button icon={Download} onClick={() => download(fileNameOf(format, ''), stored.text)}>
        Download the save
      </Button>
      {isTooNew ? (
        <Button icon={Play} onClick={onPlayUnsaved}>
          Play without saving
        </Button>
      ) : (
        <Button icon={Plus} onClick={startAfresh}>
          Keep it and start afresh
        </Button>
      )}
      <HomeButton />
    </>
  );
  return (
    <Notice icon={FileWarning} title="This save could not be opened" actions={actions}>
      <Problem>{fault.message}</Problem>
      <p>It is kept exactly as it is, and nothing will be saved over it.</p>
      {!isTooNew && <Backups format={format} name={slot} onRestored={onMended} />}
    </Notice>
  );
}

/** A database that does not answer is not an empty one, so no new game takes the save's place. */
export function UnreachableSave(props: { onRetry(): void; onPlayUnsaved(): void }) {
  const actions = (
    <>
      <Button kind="primary" icon={RotateCcw} onClick={props.onRetry}>
        Try again
      </Button>
      <Button icon={Play} onClick={props.onPlayUnsaved}>
        Play without saving
      </Button>
      <HomeButton />
    </>
  );
  return (
    <Notice icon={FileWarning} title="Your saves could not be read" actions={actions}>
      <p>Nothing has been changed. If trying again does not help, reload the page.</p>
    </Notice>
  );
}
