import { Hourglass } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../engine/parse';
import { isRetry } from '../../engine/run';
import { branchOf, createTimeline } from '../../engine/timeline';
import { endsAsRecorded, type Recording } from '../../formats/linkFormats';
import { goTo } from '../../platform/route';
import type { Game } from '../../shell/game';
import { HomeButton } from '../../shell/HomeButton';
import { newRun, playOnTheSide } from '../../shell/newRuns';
import { LinkRefusal } from '../../shell/LinkRefusal';
import { Notice } from '../../shell/Notice';
import { checkpointsFor, ReplayScreen } from '../../shell/replay/ReplayScreen';
import { useSeek } from '../../shell/replay/useSeek';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { ContinueButton, useBegun } from './ContinueButton';
import { Invitation } from './Invitation';
import { readShared, type Shared } from './readShared';
import { OPEN_LINK } from './words';

function SharedRun({ game, recording }: { game: Game; recording: Recording }) {
  const { rules } = game;
  const { setup, seed, result } = recording;
  const timeline = useMemo(() => {
    const { state } = newRun(rules, setup, seed);
    return createTimeline(rules, recording, checkpointsFor(game, state));
  }, [game, rules, recording, setup, seed]);
  const { found, progress = 0, fault } = useSeek(timeline, timeline.last);
  const run = useMemo(
    () => found && { ...found.run, marks: result.marks, challenge: result.challenge },
    [found, result],
  );
  const isFaithful = useMemo(
    () => run && endsAsRecorded(rules, run, recording),
    [rules, run, recording],
  );
  const { begun } = useBegun(rules, (other) => run !== undefined && isRetry(other, run));

  if (fault) return <LinkRefusal why={fault} />;
  if (!run) {
    return (
      <Notice icon={Hourglass} title={OPEN_LINK.replayingTheRun()} actions={<HomeButton />}>
        <Meter
          label={OPEN_LINK.replayed()}
          value={progress * 100}
          max={100}
          colour="var(--action)"
        />
      </Notice>
    );
  }
  if (!isFaithful) return <LinkRefusal why={OPEN_LINK.movesDoNot()} />;

  const { status, score } = rules.summary(run.state);
  const takeOn = () =>
    void playOnTheSide(rules, () => newRun(rules, setup, seed, { score, status }));
  return (
    <ReplayScreen
      game={game}
      run={run}
      timeline={timeline}
      // Even from its last moment, the moves so far are someone else's.
      onBranch={(branch) => void playOnTheSide(rules, () => branchOf(run, branch))}
      onClose={() => goTo('/')}
    >
      {begun && <ContinueButton rules={rules} run={begun} />}
      {status !== 'playing' && result.marks.length === 0 && (
        <Button onClick={takeOn}>{OPEN_LINK.beatIt()}</Button>
      )}
    </ReplayScreen>
  );
}

export function OpenLink({ link }: { link: string }) {
  const [shared, setShared] = useState<Shared>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    readShared(link).then(setShared, (error) => setFault(messageOf(error)));
  }, [link]);
  if (fault) return <LinkRefusal why={fault} />;
  if (!shared) return null;
  if (shared.kind === 'duel')
    return shared.game.DuelLink && <shared.game.DuelLink envelope={shared.envelope} />;
  return shared.kind === 'replay' ? <SharedRun {...shared} /> : <Invitation shared={shared} />;
}
