import { Play } from 'lucide-react';
import { dateOf, type Run } from '../../engine/run';
import { useSelector } from 'react-redux';
import { isUntouched } from '../../saves/slots';
import type { RootState } from '../../store/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Quiet, Stack } from '../../ui/layout';
import { useLastingFlag } from '../../ui/useLasting';
import { streakOf } from '../calendar';
import { useCalendar } from '../dailies';
import { formatDay } from '../results';
import { useSession } from '../session';
import { useCoach, type Teaching } from './useCoach';
import { BRIEFING } from './words';

function Card({
  run,
  date,
  teaching,
  onClose,
}: {
  run: Run;
  date: string;
  teaching: Teaching;
  onClose(): void;
}) {
  const { rules } = useSession().game;
  const calendar = useCalendar();
  const { answer: best, hasFailed } = useCoach(teaching, true, (coach) => coach.winningRun(run));
  const begin = (
    <Button kind="primary" icon={Play} onClick={onClose}>
      {BRIEFING.begin()}
    </Button>
  );
  return (
    <Dialog
      title={BRIEFING.title({ date: formatDay(date) })}
      size="small"
      isUnasked
      onClose={onClose}
      footer={begin}
    >
      <Stack>
        <p>{teaching.brief(run.state)}</p>
        <b role="status">
          {best
            ? BRIEFING.target({ target: rules.summary(best.state).score })
            : best === null
              ? BRIEFING.anyWin()
              : !hasFailed && BRIEFING.working()}
        </b>
        {calendar && <Quiet>{BRIEFING.streak({ days: streakOf(calendar, date) })}</Quiet>}
      </Stack>
    </Dialog>
  );
}

/** Opens a daily challenge that has not yet been begun. */
export function Briefing() {
  const { teaching } = useSession().game;
  const run = useSelector((root: RootState) =>
    root.run && isUntouched(root.run) ? root.run : undefined,
  );
  const [isRead, setRead] = useLastingFlag('briefing');
  const date = run && dateOf(run);
  return (
    run &&
    date &&
    teaching &&
    !isRead && <Card run={run} date={date} teaching={teaching} onClose={() => setRead(true)} />
  );
}
