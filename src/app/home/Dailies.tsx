import { CalendarDays, ChevronRight, ClipboardCopy, Swords } from 'lucide-react';
import { today } from '../../platform/today';
import { copyDailyResult } from '../../shell/sharing/dailyResult';
import { formatDay, resultOf } from '../../shell/words';
import { slotPath } from '../../saves/slots';
import { IconButton } from '../../ui/Button';
import { Quiet } from '../../ui/layout';
import { usePageHidden } from '../../ui/usePageHidden';
import { CATALOG } from '../catalog';
import type { CatalogEntry } from '../catalog/entry';
import styles from './Dailies.module.css';
import { useSlot } from './useSlot';

function Daily({ entry: { id, title, picture }, date }: { entry: CatalogEntry; date: string }) {
  const saved = useSlot(id, 'daily');
  const isTodays = saved?.challenge && 'date' in saved.challenge && saved.challenge.date === date;
  const summary = isTodays ? saved : undefined;
  const isDone = summary && summary.status !== 'playing';
  return (
    <li>
      <a href={`#${slotPath(id, 'daily')}`}>
        <img src={picture} alt="" />
        <span>
          <b>{title}</b>{' '}
          <small data-status={summary?.status}>
            {isDone ? resultOf(summary) : summary ? 'Under way' : 'Not played yet'}
          </small>
        </span>
        {!isDone && <ChevronRight size={20} aria-hidden />}
      </a>
      {isDone && (
        <IconButton
          icon={ClipboardCopy}
          label={`Copy your ${title} result`}
          onClick={() => copyDailyResult(id, title, date, summary)}
        />
      )}
    </li>
  );
}

function SideGame({ entry: { id, title } }: { entry: CatalogEntry }) {
  return (
    useSlot(id, 'side')?.status === 'playing' && (
      <a href={`#${slotPath(id, 'side')}`} aria-label={`Continue your side game of ${title}`}>
        <Swords size={16} aria-hidden /> {title}, on the side
      </a>
    )
  );
}

export function Dailies() {
  // Drawn again when the player comes back to the tab, which may be on another day.
  usePageHidden();
  const date = today();
  return (
    <section aria-labelledby="dailies" className={styles.dailies}>
      <div className={styles.heading}>
        <h2 id="dailies">
          <CalendarDays size={20} aria-hidden /> Today’s challenges
        </h2>
        <Quiet>{formatDay(date)}. The same for everyone.</Quiet>
      </div>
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
