import { useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '../../../saves/useDraft';
import { useSession } from '../../../shell/session';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Quiet, Stack } from '../../../ui/layout';
import { SIZE } from '../data/balance';
import { faultIn, rowsTyped } from '../rules/notation';
import { FAULTS, faultText } from '../words/faults';
import styles from './GameScreen.module.css';
import { OWN_BOARD_DIALOG } from './words';

export function OwnBoardDialog({ example, onClose }: { example: string[]; onClose: () => void }) {
  const { start } = useSession();
  const [text = example.join('\n'), setText] = useDraft('hivolts/board', v.string());
  const [fault, setFault] = useState<string>();

  function play() {
    const board = rowsTyped(text);
    const found = faultIn(board);
    if (found) setFault(faultText(found));
    else if (!board.join('').includes('M')) setFault(FAULTS.noMho());
    else start({ board });
  }

  const footer = (
    <Button kind="primary" onClick={play}>
      {OWN_BOARD_DIALOG.playThisBoard()}
    </Button>
  );
  return (
    <Dialog title={OWN_BOARD_DIALOG.yourOwnBoard()} size="small" onClose={onClose} footer={footer}>
      <Stack>
        <Quiet>{OWN_BOARD_DIALOG.mMhoFence()}</Quiet>
        <textarea
          dir="ltr"
          aria-label={OWN_BOARD_DIALOG.rows()}
          className={styles.rows}
          rows={SIZE}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {fault && <p role="alert">{OWN_BOARD_DIALOG.boardCannotPlayed({ fault })}</p>}
      </Stack>
    </Dialog>
  );
}
