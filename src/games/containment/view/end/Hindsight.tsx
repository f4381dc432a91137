import type { ReactNode } from 'react';
import { entriesOf } from '../../../../engine/json';
import { sum } from '../../../../engine/numbers';
import { roughly } from '../../../../language/format';
import { Lessons } from '../../../../shell/lessons/Lessons';
import { Figure, Quiet } from '../../../../ui/layout';

import { isWin } from '../../rules';
import type { GameRun } from '../../rules/aftermath';
import { useAnalysis } from '../useAnalysis';
import styles from './end.module.css';
import { Rivals } from './Rivals';
import { HINDSIGHT, RIVALS } from './words';

const NOTABLE_DAYS = 7;

/** What only a simulation can tell: the same game, played in other ways. */
export function Hindsight({ run, children }: { run: GameRun; children: ReactNode }) {
  const { ending, day, truth } = run.state;
  const dead = sum(truth.people.dead);
  const isWon = isWin(ending);
  const { answer: own, hasFailed } = useAnalysis('own', async (analyst) => {
    const you = await analyst.outcomeOf(run);
    // After a loss nearly everyone catches it anyway, so what was saved is counted up to the loss.
    const toll = isWon ? you.dead : dead;
    const without = isWon
      ? (await analyst.rivalOutcome(run, 'idle')).dead
      : await analyst.deadWithoutYou(run, day);
    return {
      you,
      broke: await analyst.daysBroke(run),
      saved: without - toll,
      sooner: toll - (await analyst.tollAWeekSooner(run)),
    };
  });
  const { answer: rivals } = useAnalysis('rivals', (analyst) =>
    Promise.all(
      entriesOf(RIVALS).map(async ([bot, name]) => ({
        name: name(),
        ...(await analyst.rivalOutcome(run, bot)),
      })),
    ),
  );
  const saved = (lives: number) => (lives >= 1 ? roughly(lives) : HINDSIGHT.none());
  return (
    <>
      <div className={styles.figures} aria-busy={!own}>
        <Figure
          label={HINDSIGHT.livesYouSaved()}
          value={own ? saved(own.saved) : '…'}
          note={!isWon && HINDSIGHT.soFar()}
          colour="var(--good)"
        />
        <Figure label={HINDSIGHT.deadByDay({ day })} value={roughly(dead)} />
        <Figure label={HINDSIGHT.deadThreeYears()} value={own ? roughly(own.you.dead) : '…'} />
        <Figure
          label={HINDSIGHT.weekSoonerSaves()}
          value={own ? saved(own.sooner) : '…'}
          colour="var(--action)"
        />
      </div>
      {own?.broke.first !== undefined && own.broke.count >= NOTABLE_DAYS && (
        <p>{HINDSIGHT.broke({ first: own.broke.first, days: own.broke.count })}</p>
      )}
      <Lessons run={run} />
      {children}
      {own && rivals ? (
        <Rivals outcomes={[{ name: HINDSIGHT.you(), ...own.you }, ...rivals]} />
      ) : (
        <Quiet role="status">
          {hasFailed ? HINDSIGHT.couldNotWorked() : HINDSIGHT.playingSameOutbreak()}
        </Quiet>
      )}
      <Quiet>{HINDSIGHT.livesSavedAgainst()}</Quiet>
    </>
  );
}
