import { ClipboardCopy, Globe, History, Plus, RotateCcw, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelector } from 'react-redux';
import { dateOf, summariseRun } from '../engine/run';
import { useSingleton } from '../saves/useStored';
import type { RootState } from '../store/store';
import { Button } from '../ui/Button';
import { Row, Stack } from '../ui/layout';
import { useLastingFlag } from '../ui/useLasting';
import { waitForPause } from '../ui/waitForPause';
import { COMMON } from '../ui/words';
import { dailiesFormat, resultWith } from './dailies';
import styles from './EndActions.module.css';
import { HomeButton } from './HomeButton';
import { useClock } from './hooks';
import { verdictAgainst } from './results';
import { useSession } from './session';
import { copyDailyResult } from './sharing/dailyResult';
import { Share } from './sharing/Share';
import { END_ACTIONS } from './words';

/** The usual pair. A contest is tried again on its own seed, and any other game on a fresh one. */
export function NewOrAgain() {
  const { start, newGame } = useSession();
  const run = useSelector((root: RootState) => root.run);
  const tryAgain = () => (run?.challenge ? start(run.setup, run.seed) : start(run?.setup));
  return (
    <EndActions>
      <Button kind="primary" icon={Plus} onClick={newGame}>
        {COMMON.newGame()}
      </Button>
      <Button icon={RotateCcw} onClick={tryAgain}>
        {COMMON.tryAgain()}
      </Button>
    </EndActions>
  );
}

/** For a game with a world dealt from its seed. Either begins at normal speed. */
export function SameOrNewWorld() {
  const { start, newGameLikeThis } = useSession();
  const { setSpeed } = useClock();
  const run = useSelector((root: RootState) => root.run);
  const slowly = (begin: () => void) => () => {
    setSpeed(1);
    begin();
  };
  return (
    <EndActions>
      <Button kind="primary" icon={Globe} onClick={slowly(newGameLikeThis)}>
        {END_ACTIONS.newWorld()}
      </Button>
      <Button icon={RotateCcw} onClick={slowly(() => start(run?.setup, run?.seed))}>
        {END_ACTIONS.sameWorld()}
      </Button>
    </EndActions>
  );
}

/** The buttons of an end screen: the game's own first, then those that every game has. */
export function EndActions({ children }: { children: ReactNode }) {
  const { game, watch } = useSession();
  const run = useSelector((root: RootState) => root.run);
  const [isSharing, setSharing] = useLastingFlag('share result');
  const dailies = useSingleton(dailiesFormat);
  if (!run) return null;
  const { challenge } = run;
  const summary = summariseRun(game.rules, run);
  const date = dateOf(run);
  const daily = date && resultWith(dailies?.[game.rules.id], date, summary);
  return (
    <Stack gap={8} className={styles.whole}>
      {challenge && 'score' in challenge && <b>{verdictAgainst(challenge, summary)}</b>}
      <Row ref={waitForPause} className={styles.actions}>
        {children}
        {daily && (
          <Button
            icon={ClipboardCopy}
            onClick={() => copyDailyResult(game.rules.id, game.title(), daily)}
          >
            {END_ACTIONS.copyResult()}
          </Button>
        )}
        <div className={styles.shared}>
          <Button icon={History} onClick={watch}>
            {END_ACTIONS.replay()}
          </Button>
          <Button icon={Share2} onClick={() => setSharing(true)}>
            {COMMON.share()}
          </Button>
          <HomeButton />
        </div>
      </Row>
      {isSharing && <Share game={game} run={run} onClose={() => setSharing(false)} />}
    </Stack>
  );
}
