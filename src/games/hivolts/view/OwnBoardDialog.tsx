import { useState } from 'react';
import { useSession } from '../../../shell/session';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Quiet, Stack } from '../../../ui/layout';
import { SIZE } from '../data/balance';
import { faultIn } from '../rules/notation';
import styles from './Play.module.css';

export function OwnBoardDialog({ example, onClose }: { example: string[]; onClose: () => void }) {
  const { start } = useSession();
  const [text, setText] = useState(example.join('\n'));
  const [fault, setFault] = useState<string>();

  function play() {
    const board = text.trim().split(/\s*\n\s*/);
    const found = faultIn(board);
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
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {fault && <p role="alert">This board cannot be read: {fault}.</p>}
      </Stack>
    </Dialog>
  );
}
