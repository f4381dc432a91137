import { ArrowLeft, GitBranch, Share2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { headlineOf, isOver, summariseRun, type Run } from '../../engine/run';
import { branchOf, createTimeline, type Timeline } from '../../engine/timeline';
import { dotted, formatShare, paragraphOf, SIGNS } from '../../language/format';
import { sayHeadline } from '../../language/headlines';
import { Button, IconButton } from '../../ui/Button';
import { BarTitle, Screen } from '../../ui/layout';
import { useIsDialogOpen } from '../../ui/openDialogs';
import { Space } from '../../ui/text';
import { useKeys } from '../../ui/useKeys';
import { usePrefersStillness } from '../../ui/useMedia';
import { usePageHidden } from '../../ui/usePageHidden';
import { useWakeLock } from '../../ui/useWakeLock';
import { COMMON } from '../../ui/words';
import type { Game } from '../game';
import type { Teaching } from '../lessons/useCoach';
import { Problem } from '../Notice';
import { resultOf } from '../results';
import { Share } from '../sharing/Share';
import { Fingerprint } from './Fingerprint';
import styles from './Replay.module.css';
import { Scrubber } from './Scrubber';
import { useAdvance, usePlayback } from './usePlayback';
import { useSeek } from './useSeek';
import { REPLAY_SCREEN } from './words';

const MOVES_PER_SECOND = 2.5;
/** A run with a clock plays at its own pace, or faster if that would take longer than this. */
const LONGEST_SECONDS = 20;
const CHECKPOINTS_IF_HEAVY = 16;

export const checkpointsFor = (game: Game, state: unknown) =>
  game.isHeavy?.(state) ? CHECKPOINTS_IF_HEAVY : undefined;

const MOVES_SHOWN = 2;

/** The last few that were made by a tick. */
function movesBy({ describe }: Teaching, { log, state }: Run, until: number) {
  const texts: string[] = [];
  for (
    let at = log.findLastIndex(({ tick }) => tick <= until);
    at >= 0 && texts.length < MOVES_SHOWN;
    at--
  ) {
    const move = describe(log[at].command, state);
    if (move) texts.unshift(REPLAY_SCREEN.move({ day: log[at].tick, move }));
  }
  return paragraphOf(...texts) || SIGNS.blank;
}

interface Props {
  game: Game;
  run: Run;
  /** One that has already been played through. */
  timeline?: Timeline;
  /** More buttons for the bar. */
  children?: ReactNode;
  onBranch(branch: Run): void;
  onClose(): void;
}

export function ReplayScreen({ game, run, timeline: given, children, onBranch, onClose }: Props) {
  const { rules, replay } = game;
  const timeline = useMemo(
    () => given ?? createTimeline(rules, run, checkpointsFor(game, run.state)),
    [given, game, rules, run],
  );
  const { last } = timeline;
  const isTimeLapse = 'TimeLapse' in replay;
  const summary = summariseRun(rules, run);

  const prefersStillness = usePrefersStillness();
  const playsAtOnce = summary.status !== 'playing' && !prefersStillness;
  const pace = game.tickMs
    ? Math.max(1000 / game.tickMs, last / LONGEST_SECONDS)
    : MOVES_PER_SECOND;
  const playback = usePlayback(last, playsAtOnce ? 0 : last, pace);
  const { position, isPlaying } = playback;
  const whole = useSeek(timeline, last);
  // A time-lapse needs the state of a position only to play on from it.
  const here = useSeek(timeline, isTimeLapse && isPlaying ? undefined : position);
  const earlier = here.found?.position === position ? here.found.run : undefined;
  const isDialogOpen = useIsDialogOpen();
  const isHidden = usePageHidden();
  const isShown = isTimeLapse || earlier !== undefined;
  useAdvance(playback, last, isPlaying && isShown && !isDialogOpen && !isHidden);
  useWakeLock(isPlaying && !isHidden);

  const [isSharing, setSharing] = useState(false);
  useKeys({ Escape: onClose });

  const state = here.found?.run.state ?? run.state;
  const tick = Math.min(position, run.ticks);
  const place = isTimeLapse ? COMMON.day({ day: tick }) : headlineOf(rules, state);
  // A duel's moves are secrets until its end.
  const latestMoves =
    game.teaching && summary.status !== 'playing' && movesBy(game.teaching, run, tick);
  const fault = whole.fault ?? here.fault;
  const progress = here.progress ?? whole.progress;
  const bar = (
    <>
      <IconButton icon={ArrowLeft} label={COMMON.back()} onClick={onClose} />
      <BarTitle>
        <span>{sayHeadline(summary.headline)}</span>
        <Space />
        <small className={styles.result}>{dotted(game.title(), resultOf(summary))}</small>
      </BarTitle>
      {children}
      <IconButton icon={Share2} label={COMMON.share()} onClick={() => setSharing(true)} />
    </>
  );

  return (
    <Screen
      title={REPLAY_SCREEN.replay({ title: game.title() })}
      bar={bar}
      className={styles.replay}
    >
      <div className={styles.surface}>
        {isTimeLapse ? (
          <replay.TimeLapse state={run.state} tick={tick} />
        ) : (
          <replay.Board state={state} />
        )}
      </div>
      <div className={styles.controls}>
        <Scrubber playback={playback} last={last} place={place} />
        <div className={styles.place}>
          <h2>{place}</h2>
          {latestMoves && <p className={styles.moves}>{latestMoves}</p>}
          {fault && <Problem>{fault}</Problem>}
          {!fault && progress !== undefined && (
            <p className={styles.note}>
              {REPLAY_SCREEN.replayingTheMoves({ progress: formatShare(progress, 0) })}
            </p>
          )}
          {whole.found && progress === undefined && (
            <Fingerprint rules={rules} replayed={whole.found.run} recorded={run} />
          )}
        </div>
        <Button
          kind="primary"
          icon={GitBranch}
          disabled={isPlaying || !earlier || isOver(rules, earlier)}
          onClick={() => earlier && onBranch(position === last ? run : branchOf(run, earlier))}
        >
          {REPLAY_SCREEN.playFromHere()}
        </Button>
      </div>
      {isSharing && <Share game={game} run={run} onClose={() => setSharing(false)} />}
    </Screen>
  );
}
