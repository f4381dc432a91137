import { useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '../../../saves/useDraft';
import { useSession } from '../../../shell/session';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Quiet, Stack } from '../../../ui/layout';
import { SIZE } from '../data/balance';
import { faultIn, rowsTyped } from '../rules/notation';
import styles from './Play.module.css';

const NO_MHO = 'there is no mho to escape, so add an "M"';

export function OwnBoardDialog({ example, onClose }: { example: string[]; onClose: () => void }) {
  const { start } = useSession();
  const [text = example.join('\n'), setText] = useDraft('hivolts/board', v.string());
  const [fault, setFault] = useState<string>();

  function play() {
    const board = rowsTyped(text);
    const found = faultIn(board) ?? (board.join('').includes('M') ? undefined : NO_MHO);
    if (found) setFault(found);
    else start({ board });
  }

  const footer = (
    <Button kind="primary" onClick={play}>
      Play this board
    </Button>
  );
  return (
    <Dialog title="Your own board" size="small" onClose={onClose} footer={footer}>
      <Stack>
        <Quiet>@ is you, M a mho, # a fence, and a dot an empty cell.</Quiet>
        <textarea
          aria-label="Rows"
          className={styles.rows}
          rows={SIZE}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {fault && <p role="alert">This board cannot be played: {fault}.</p>}
      </Stack>
    </Dialog>
  );
}
