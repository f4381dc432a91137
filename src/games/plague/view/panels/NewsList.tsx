import { Caption, Quiet, Stack } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { COMMON } from '../../../../ui/words';
import { digested } from '../../advice/digests';
import { beatsOf, sagasOf } from '../../advice/sagas';
import { editionOf } from '../../data/editions';
import { EVENT_WORDS } from '../../words/events';
import { headlineText, placeOf } from '../../words/news';
import { sagaText } from '../../words/sagas';
import { useRun, useWholeGlance } from '../hooks';
import { modifiersText } from '../terms';
import styles from './panels.module.css';
import { NEWS_LIST } from './words';

/** Events that are on or coming, with their effects, the running stories' latest, then the headlines, newest first. */
export function NewsList({ most = Infinity }: { most?: number }) {
  const state = useWholeGlance('card');
  const sagas = sagasOf(useRun(({ seed }) => seed)).filter((saga) => beatsOf(state, saga) > 0);
  const { items } = state.news;
  const { day } = state.world;
  const events = [...state.events.coming, ...state.events.active];
  const headlines = digested(items)
    .toSorted((a, b) => b.day - a.day || b.weight - a.weight)
    .slice(0, most);
  return (
    <Stack>
      {events.map((event, index) => (
        <div key={index} className={styles.event}>
          <Caption>
            {event.from > day
              ? NEWS_LIST.inDays({ days: event.from - day })
              : NEWS_LIST.daysLeft({ days: event.until - day })}
          </Caption>
          <span>
            {NEWS_LIST.namePlace({
              name: EVENT_WORDS[event.id].name(),
              place: placeOf(state, event.id, event.country),
            })}
          </span>
          <Quiet>
            {editionOf(state).event[event.id].campaign
              ? NEWS_LIST.campaignSeeWorld()
              : modifiersText(editionOf(state).event[event.id].lasting?.modifiers ?? {})}
          </Quiet>
        </div>
      ))}
      {sagas.map((saga) => (
        <p key={saga.id} className={styles.event}>
          {sagaText(state, saga, beatsOf(state, saga) - 1)}
        </p>
      ))}
      <ol className={styles.news}>
        {headlines.map((headline, index) => (
          <li key={index} data-weight={headline.weight} data-topic={headline.topic}>
            <span>{COMMON.day({ day: headline.day })}</span>
            <Space />
            <span>{headlineText(state, headline)}</span>
          </li>
        ))}
      </ol>
    </Stack>
  );
}
