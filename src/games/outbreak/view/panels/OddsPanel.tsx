import { Dices } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../ui/Button';
import { Segmented } from '../../../../ui/fields';
import { formatShare, formatWhole, plural } from '../../../../ui/format';
import { Figure, Quiet } from '../../../../ui/layout';
import { Meter } from '../../../../ui/Meter';
import { LIGHT_FIELD, ODDS_RUNS, ODDS_TURN_LIMIT } from '../../data/limits';
import { tally, type Trial } from '../../rules/odds';
import { isLarge } from '../../rules/state';
import { isPainted } from '../again';
import { COLOURS } from '../field/palette';
import { useGame, useLiveRun, useRun } from '../hooks';
import styles from './panels.module.css';
import { useOdds } from './useOdds';

const ORIGINS = [
  { value: 'fresh', label: 'Fresh fields' },
  { value: 'present', label: 'This field' },
] as const;
const SIDES = [
  { status: 'won', label: 'People win', colour: COLOURS.person },
  { status: 'lost', label: 'Zombies win', colour: COLOURS.zombie },
] as const;

function Results({ trials }: { trials: Trial[] }) {
  const undecided = tally(trials, 'playing').runs;
  return (
    <div>
      {SIDES.map(({ status, label, colour }) => {
        const { share, interval, medianTurns } = tally(trials, status);
        const [low, high] = interval.map((end) => formatShare(end, 0));
        return (
          <div key={status} className={styles.side}>
            <Figure
              label={label}
              value={formatShare(share, 0)}
              note={`95% interval ${low} to ${high}`}
              colour={colour}
            />
            <Meter label={label} value={100 * share} max={100} colour={colour} />
            {medianTurns !== undefined && <Quiet>Median {plural(medianTurns, 'turn')}</Quiet>}
          </div>
        );
      })}
      {undecided > 0 && (
        <Quiet>
          {plural(undecided, 'run')} undecided after {formatWhole(ODDS_TURN_LIMIT)} turns.
        </Quiet>
      )}
    </div>
  );
}

export function OddsPanel({ isShown }: { isShown: boolean }) {
  const live = useLiveRun();
  const isTooLarge = useGame(isLarge);
  const settings = useGame((state) => state.settings);
  const hasPaint = useRun((run) => isShown && isPainted(run));
  const [chosen, choose] = useState<'fresh' | 'present'>();
  const { question, trials, isRunning, ask, cancel } = useOdds();
  if (!isShown) return null;

  const origin = chosen ?? (hasPaint ? 'present' : 'fresh');
  const begin = () =>
    ask({ state: live.get().state, isFresh: origin === 'fresh', seed: `${live.get().seed} odds` });
  return (
    <div className={styles.columns}>
      <div>
        <Segmented label="Start each run from" options={ORIGINS} value={origin} onChange={choose} />
        <Quiet>
          {isTooLarge
            ? `Odds stop at ${LIGHT_FIELD.width}×${LIGHT_FIELD.height}, and this field has more cells than that.`
            : `Plays ${origin === 'fresh' ? 'these settings on a new field' : 'on from the field as it stands'}, ${ODDS_RUNS} times.`}
        </Quiet>
        <Button
          kind={isRunning ? 'plain' : 'primary'}
          icon={Dices}
          disabled={isTooLarge && !isRunning}
          onClick={isRunning ? cancel : begin}
        >
          {isRunning ? 'Cancel' : 'Work out the odds'}
        </Button>
        {question && (
          <Meter label="Runs played" value={trials.length} max={ODDS_RUNS} colour="var(--action)" />
        )}
        <Quiet role="status" aria-busy={isRunning}>
          {question &&
            `${trials.length} of ${ODDS_RUNS} runs, from ${question.isFresh ? 'fresh fields' : `turn ${question.state.turn}`}.`}
          {question && question.state.settings !== settings && ' The settings have changed since.'}
        </Quiet>
      </div>
      {trials.length > 0 && <Results trials={trials} />}
    </div>
  );
}
