import { RotateCcw, X } from 'lucide-react';
import { useState } from 'react';
import { EndActions } from '../../../../shell/EndActions';
import { useSession } from '../../../../shell/session';
import { Button, IconButton } from '../../../../ui/Button';
import { plural } from '../../../../ui/format';
import { Card, Quiet } from '../../../../ui/layout';
import { statusOf, type State } from '../../rules/state';
import { setupAgain } from '../again';
import { useLiveRun } from '../hooks';
import styles from './field.module.css';
import { FigureIcon } from './FigureIcon';

/** The ending. It is no dialog, because painting the missing side back in carries the run on. */
export function Verdict({ state }: { state: State }) {
  const { start, newGame } = useSession();
  const live = useLiveRun();
  const [dismissedTurn, dismiss] = useState<number>();
  const status = statusOf(state);
  if (status === 'playing' || dismissedTurn === state.turn) return null;
  if (state.turn === 0) {
    return (
      <p role="status" className={styles.hint}>
        Paint at least one person and one zombie, then start.
      </p>
    );
  }
  const isWon = status === 'won';
  const left = isWon ? plural(state.people, 'survivor') : plural(state.zombies, 'zombie');
  return (
    <Card aria-label="Result" className={styles.verdict}>
      <div role="status">
        <FigureIcon pose={isWon ? 'person' : 'zombie'} size={40} />
        <div>
          <h2>{isWon ? 'The people win' : 'The zombies win'}</h2>
          <Quiet>
            {left} after {plural(state.turn, 'turn')}
          </Quiet>
        </div>
      </div>
      <IconButton icon={X} label="Close the result" onClick={() => dismiss(state.turn)} />
      <EndActions>
        <Button kind="primary" icon={RotateCcw} onClick={() => start(setupAgain(live.get()))}>
          Again
        </Button>
        <Button onClick={newGame}>Presets</Button>
      </EndActions>
    </Card>
  );
}
