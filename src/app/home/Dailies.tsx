import { CalendarDays, ChevronRight, ClipboardCopy, Flame, Swords } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { dateOf } from '../../engine/run';
import { SIGNS } from '../../language/format';
import { slotPath } from '../../saves/slots';
import { useSingleton } from '../../saves/useStored';
import { streakOf } from '../../shell/calendar';
import { dailiesFormat, resultWith, useCalendar } from '../../shell/dailies';
import { formatDay, resultOf } from '../../shell/results';
import { copyDailyResult } from '../../shell/sharing/dailyResult';
import { Button, IconButton } from '../../ui/Button';
import { Quiet } from '../../ui/layout';
import { Space } from '../../ui/text';
import { useLastingFlag } from '../../ui/useLasting';
import { CATALOG } from '../catalog';
import type { CatalogEntry } from '../catalog/entry';
import styles from './Dailies.module.css';
import { useSlot } from './useSlot';
import { useToday } from './useToday';
import { CALENDAR, DAILIES } from './words';

const CalendarDialog = lazy(async () => ({
  default: (await import('./CalendarDialog')).CalendarDialog,
}));

function Daily({ entry: { id, title, picture }, date }: { entry: CatalogEntry; date: string }) {
  const saved = useSlot(id, 'daily');
  const dailies = useSingleton(dailiesFormat);
  const run = saved && dateOf(saved) === date ? saved : undefined;
  const recorded = dailies?.[id]?.date === date ? dailies[id] : undefined;
  const result = run && run.status !== 'playing' ? resultWith(recorded, date, run) : recorded;
  const standing = result
    ? resultOf(result.best)
    : run?.status === 'playing'
      ? DAILIES.underWay()
      : DAILIES.notPlayedYet();
  return (
    <li>
      <a href={`#${slotPath(id, 'daily')}`}>
        <img src={picture} alt="" />
        <span>
          <b>{title()}</b>
          <Space />
          <small data-status={result ? result.best.status : run && 'playing'}>
            {saved === undefined || !dailies ? SIGNS.blank : standing}
          </small>
        </span>
        {!result && <ChevronRight size={20} aria-hidden />}
      </a>
      {result && (
        <IconButton
          icon={ClipboardCopy}
          label={DAILIES.copyYourResult({ title: title() })}
          onClick={() => copyDailyResult(id, title(), result)}
        />
      )}
    </li>
  );
}

function SideGame({ entry: { id, title } }: { entry: CatalogEntry }) {
  return (
    useSlot(id, 'side')?.status === 'playing' && (
      <a
        href={`#${slotPath(id, 'side')}`}
        aria-label={DAILIES.continueSideGame({ title: title() })}
      >
        <Swords size={16} aria-hidden />
        <Space />
        <span>{DAILIES.onTheSide({ title: title() })}</span>
      </a>
    )
  );
}

export function Dailies() {
  const date = useToday();
  const calendar = useCalendar();
  const [isOpen, setOpen] = useLastingFlag('calendar');
  return (
    <section aria-labelledby="dailies" className={styles.dailies}>
      <div className={styles.heading}>
        <h2 id="dailies">
          <CalendarDays size={20} aria-hidden />
          <span>{DAILIES.todaysChallenges()}</span>
        </h2>
        <Quiet>{DAILIES.sameEveryone({ date: formatDay(date) })}</Quiet>
        <Button icon={Flame} onClick={() => setOpen(true)}>
          {CALENDAR.streak({ days: calendar ? streakOf(calendar, date) : 0 })}
        </Button>
      </div>
      <Suspense>
        {isOpen && calendar && (
          <CalendarDialog calendar={calendar} today={date} onClose={() => setOpen(false)} />
        )}
      </Suspense>
      <ul>
        {CATALOG.filter(({ hasDaily }) => hasDaily).map((entry) => (
          <Daily key={entry.id} entry={entry} date={date} />
        ))}
      </ul>
      <div className={styles.side}>
        {CATALOG.map((entry) => (
          <SideGame key={entry.id} entry={entry} />
        ))}
      </div>
    </section>
  );
}
