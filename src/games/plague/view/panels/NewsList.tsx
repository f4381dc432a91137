import { Caption, Quiet, Stack } from '../../../../ui/layout';
import { plural } from '../../../../ui/format';
import { EVENT } from '../../data/events';
import { placeOf } from '../../rules/model/events';
import { useGame } from '../hooks';
import { modifiersText } from '../words';
import styles from './panels.module.css';

/** Events that are on or coming, with their effects, then the headlines, newest first. */
export function NewsList({ most = Infinity }: { most?: number }) {
  const items = useGame(({ news }) => news.items);
  const { day, comingEvents, activeEvents } = useGame(({ world }) => world);
  const events = [...comingEvents, ...activeEvents];
  const headlines = items.toSorted((a, b) => b.day - a.day || b.weight - a.weight).slice(0, most);
  return (
    <Stack>
      {events.map((event, index) => (
        <div key={index} className={styles.event}>
          <Caption>
            {event.from > day
              ? `In ${plural(event.from - day, 'day')}`
              : `${plural(event.until - day, 'day')} left`}
          </Caption>
          {EVENT[event.id].name}, {placeOf(event)}
          <Quiet>{modifiersText(EVENT[event.id].lasting?.modifiers ?? {})}</Quiet>
        </div>
      ))}
      <ol className={styles.news}>
        {headlines.map(({ day: told, text, weight, topic }, index) => (
          <li key={index} data-weight={weight} data-topic={topic}>
            <span>Day {told}</span> <bdi>{text}</bdi>
          </li>
        ))}
      </ol>
    </Stack>
  );
}
