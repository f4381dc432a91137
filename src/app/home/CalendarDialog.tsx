import { Check, ChevronLeft, ChevronRight, X } from 'lucide-react';
import * as v from 'valibot';
import { range } from '../../engine/numbers';
import { formatWhole } from '../../language/format';
import { intl } from '../../language/intl';
import { daysAfter, streakOf, type Calendar } from '../../shell/calendar';
import { formatDay } from '../../shell/results';
import { IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Fact, Quiet, Row, Stack } from '../../ui/layout';
import { useLasting } from '../../ui/useLasting';
import { CATALOG } from '../catalog';
import styles from './Calendar.module.css';
import { CALENDAR } from './words';

const WEEK = 7;
const SHOWN_DAYS = 5 * WEEK;

const weekdayOf = (date: string) =>
  intl().formatDate(Date.parse(date), { weekday: 'short', timeZone: 'UTC' });

/** Five weeks at a time, ending with the chosen day's. */
export function CalendarDialog({
  calendar,
  today,
  onClose,
}: {
  calendar: Calendar;
  today: string;
  onClose(): void;
}) {
  const [chosen, choose] = useLasting('calendar day', v.pipe(v.string(), v.isoDate()), today);
  const [page, setPage] = useLasting('calendar page', v.number(), 0);
  const toSunday = (WEEK - new Date(today).getUTCDay()) % WEEK;
  const dates = range(SHOWN_DAYS).map((day) =>
    daysAfter(today, toSunday + 1 + day - (page + 1) * SHOWN_DAYS),
  );
  const results = CATALOG.flatMap(({ id, title }) =>
    calendar[chosen]?.[id] ? { title, ...calendar[chosen][id] } : [],
  );
  return (
    <Dialog title={CALENDAR.title()} size="small" onClose={onClose}>
      <Stack gap={6}>
        <Row className={styles.pager}>
          <IconButton
            icon={ChevronLeft}
            label={CALENDAR.earlier()}
            onClick={() => setPage(page + 1)}
          />
          <b>{CALENDAR.streak({ days: streakOf(calendar, today) })}</b>
          <IconButton
            icon={ChevronRight}
            label={CALENDAR.later()}
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
        </Row>
        <div className={styles.days}>
          {dates.slice(0, WEEK).map((date) => (
            <small key={weekdayOf(date)} aria-hidden>
              {weekdayOf(date)}
            </small>
          ))}
          {dates.map((date) => {
            const played = Object.values(calendar[date] ?? {});
            const standing = played.some(({ isWon }) => isWon)
              ? 'won'
              : played.length > 0
                ? 'lost'
                : 'none';
            const Mark = standing === 'won' ? Check : X;
            return (
              <button
                key={date}
                type="button"
                aria-label={CALENDAR.day({ date: formatDay(date), standing })}
                aria-pressed={date === chosen}
                data-standing={standing}
                disabled={date > today}
                onClick={() => choose(date)}
              >
                <span>{formatWhole(Number(date.slice(-2)))}</span>
                {standing !== 'none' && <Mark size={14} aria-hidden />}
              </button>
            );
          })}
        </div>
        <h3>{formatDay(chosen)}</h3>
        <div>
          {results.map(({ title, isWon, score }) => (
            <Fact
              key={title.id}
              label={title()}
              value={CALENDAR.result({ isWon: String(isWon), score })}
            />
          ))}
        </div>
        {results.length === 0 && <Quiet>{CALENDAR.nothing()}</Quiet>}
      </Stack>
    </Dialog>
  );
}
