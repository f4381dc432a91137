import { Eye, GitBranch } from 'lucide-react';
import { dateOf, withMark, type Run } from '../../engine/run';
import { branchOf } from '../../engine/timeline';
import { Button } from '../../ui/Button';
import { Caption, Quiet } from '../../ui/layout';
import { Rich, Space } from '../../ui/text';
import { waitForPause } from '../../ui/waitForPause';
import { useClock } from '../hooks';
import { useSession } from '../session';
import styles from './Lessons.module.css';
import { useCoach, type Teaching } from './useCoach';
import { LESSONS } from './words';

function Taught({ run, teaching }: { run: Run; teaching: Teaching }) {
  const { game, branchTo, show } = useSession();
  const { setPaused } = useClock();
  const { status, score } = game.rules.summary(run.state);
  const isDaily = dateOf(run) !== undefined;
  const { answer: points, hasFailed } = useCoach(teaching, true, (coach) =>
    coach.turningPoints(run),
  );
  const { answer: best } = useCoach(teaching, status === 'lost' || isDaily, (coach) =>
    coach.winningRun(run),
  );
  function playFrom(from: Run) {
    setPaused(true);
    branchTo(branchOf(run, from));
  }
  const target = best && game.rules.summary(best.state).score;
  return (
    <section
      ref={waitForPause}
      aria-label={LESSONS.title()}
      aria-busy={!points}
      className={styles.lessons}
    >
      {isDaily && target && (
        <b>
          {LESSONS[status === 'won' && score > target ? 'targetMet' : 'targetMissed']({ target })}
        </b>
      )}
      <Caption>{LESSONS.title()}</Caption>
      {!points?.length && (
        <Quiet role="status">
          {points ? LESSONS.none() : hasFailed ? LESSONS.failed() : LESSONS.working()}
        </Quiet>
      )}
      {points?.map(({ tick, command, sooner, from, ...ending }, index) => {
        const values = { status: ending.status, day: ending.ticks };
        return (
          <div key={index} className={styles.point}>
            <p>
              <Rich
                message={LESSONS.move}
                values={{ day: tick, move: teaching.describe(command, run.state) ?? '' }}
              />
              <Space />
              <span>
                {sooner === null
                  ? LESSONS.without(values)
                  : LESSONS.sooner({ ...values, days: sooner })}
              </span>
            </p>
            <Button
              icon={GitBranch}
              aria-label={LESSONS.playFromDay({ day: from.ticks })}
              onClick={() => playFrom(from)}
            >
              {LESSONS.playFrom()}
            </Button>
          </div>
        );
      })}
      {status === 'lost' && best && (
        <Button icon={Eye} onClick={() => show(withMark(best, 'hinted'))}>
          {LESSONS.watch()}
        </Button>
      )}
      {status === 'lost' && best === null && <Quiet>{LESSONS.computerLost()}</Quiet>}
    </section>
  );
}

/** For an end screen: what turned the game, and how it could have been won. */
export function Lessons({ run }: { run: Run }) {
  const { teaching } = useSession().game;
  return teaching && <Taught run={run} teaching={teaching} />;
}
