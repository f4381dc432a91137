import { ArrowRight, Pencil, RotateCcw } from 'lucide-react';
import { formatWhole, signed } from '../../../../language/format';
import type { Message } from '../../../../language/messages';
import { EndActions } from '../../../../shell/EndActions';
import { whyNoStars } from '../../../../shell/results';
import { useSession } from '../../../../shell/session';
import { Button } from '../../../../ui/Button';
import { Fact, Figure, Quiet } from '../../../../ui/layout';
import { ResultCard } from '../../../../ui/ResultCard';
import { Stars } from '../../../../ui/Stars';
import { useKeys } from '../../../../ui/useKeys';
import { WIN_MULTIPLIER } from '../../data/balance';
import type { Standing } from '../../records';
import { endlessLevel, endlessNumberOf, type Level } from '../../rules/levels';
import { scoreOf, secondsPlayed, spareSeconds, spareShots, starsFor } from '../../rules/score';
import { useLibrary, usePlayLevel } from '../library';
import styles from './GameScreen.module.css';
import { useRun } from './hooks';
import { DEFEATS, ENDING } from './words';

function Bonus({
  label,
  withLeft,
  spare,
}: {
  label: string;
  withLeft: Message<{ left: number }>;
  spare?: { left: number; bonus: number };
}) {
  if (!spare) return <Fact label={label} value={ENDING.noLimit()} colour="var(--quiet)" />;
  return <Fact label={withLeft(spare)} value={signed('+', formatWhole(spare.bonus))} />;
}

function levelAfter(level: Level, library: Level[]): Level {
  const endless = endlessNumberOf(level.id);
  if (endless > 0) return endlessLevel(endless + 1);
  return library[library.findIndex(({ name }) => name === level.name) + 1] ?? endlessLevel(1);
}

interface Props {
  level: Level;
  par: Standing['par'];
  onLeave: () => void;
}

export function Ending({ level, par, onLeave }: Props) {
  const { state, setup, seed, marks } = useRun((run) => run);
  const { start } = useSession();
  const library = useLibrary();
  const playLevel = usePlayLevel();
  const { lostTo, magazine, isWatched } = state;
  const wasEmpty = magazine.fired === 0 && !lostTo;
  const starless = whyNoStars(marks);
  const retry = () => start(setup, seed);
  const next = setup.isDraft
    ? onLeave
    : () => library && void playLevel(levelAfter(level, library));
  useKeys({ KeyR: retry, KeyN: next });

  return (
    <ResultCard
      title={lostTo ? DEFEATS[lostTo]() : wasEmpty ? ENDING.nothingToClear() : ENDING.dishCleared()}
      isWon={!lostTo}
      takesFocus
      className={styles.ending}
    >
      {isWatched && <Quiet>{ENDING.wasSolverSets()}</Quiet>}
      {starless && !lostTo && <Quiet>{starless}</Quiet>}
      {!lostTo && !isWatched && !starless && !wasEmpty && par !== undefined && (
        <Stars earned={starsFor(magazine.fired, par)} size={36} />
      )}
      <div className={styles.totals}>
        <Figure label={ENDING.score()} value={formatWhole(scoreOf(state))} colour="var(--action)" />
        <Figure
          label={ENDING.shots()}
          value={magazine.fired}
          note={typeof par === 'number' && ENDING.par({ par })}
        />
        <Figure
          label={ENDING.time()}
          value={ENDING.secondsplayedS({ secondsPlayed: Math.round(secondsPlayed(state)) })}
        />
      </div>
      <div>
        <Fact label={ENDING.points()} value={formatWhole(state.points)} />
        <Bonus label={ENDING.shotBonus()} withLeft={ENDING.shotsLeft} spare={spareShots(state)} />
        <Bonus
          label={ENDING.timeBonus()}
          withLeft={ENDING.secondsLeft}
          spare={spareSeconds(state)}
        />
        {!lostTo && <Fact label={ENDING.win()} value={`×${WIN_MULTIPLIER}`} />}
      </div>
      <EndActions>
        <Button kind={lostTo ? 'primary' : 'plain'} icon={RotateCcw} onClick={retry}>
          {ENDING.retry()}
        </Button>
        <Button
          kind={lostTo ? 'plain' : 'primary'}
          icon={setup.isDraft ? Pencil : ArrowRight}
          onClick={next}
        >
          {setup.isDraft ? ENDING.edit() : ENDING.next()}
        </Button>
      </EndActions>
    </ResultCard>
  );
}
