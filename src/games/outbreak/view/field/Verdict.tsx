import { LayoutGrid, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { EndActions } from '../../../../shell/EndActions';
import { useSession } from '../../../../shell/session';
import { Button } from '../../../../ui/Button';
import { plural } from '../../../../ui/format';
import { ResultCard } from '../../../../ui/ResultCard';
import { statusOf, type State } from '../../rules/state';
import { setupAgain } from '../again';
import { useLiveRun } from '../hooks';
import styles from './field.module.css';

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
    <ResultCard
      title={isWon ? 'The people win' : 'The zombies win'}
      isWon={isWon}
      takesFocus
      onClose={() => dismiss(state.turn)}
      className={styles.verdict}
    >
      <p role="status">
        {left} after {plural(state.turn, 'turn')}
      </p>
      <EndActions>
        <Button kind="primary" icon={RotateCcw} onClick={() => start(setupAgain(live.get()))}>
          Again
        </Button>
        <Button icon={LayoutGrid} onClick={newGame}>
          Presets
        </Button>
      </EndActions>
    </ResultCard>
  );
}
