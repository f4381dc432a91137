import { memo } from 'react';
import { GameBar, NewsTicker } from '../../../../shell/GameBar';
import { Announcer } from '../../../../ui/Announcer';

import { COUNTRIES } from '../../../../world/countries';
import { termsOf } from '../../data/editions';
import type { News } from '../../rules/state';
import { isUrgent, newsText } from '../../words/news';
import { useAllKnown, useKnown } from '../hooks';

export const TopBar = memo(function TopBar({ onOpen }: { onOpen: (report: 'news') => void }) {
  const firstDay = useKnown(({ agency }) => termsOf(agency).firstDay);
  return (
    <GameBar firstDay={firstDay}>
      <Ticker onOpen={() => onOpen('news')} />
    </GameBar>
  );
});

/** News this fresh is ranked by how many people it touches, and not by when it came. */
const FRESH_DAYS = 3;

const peopleIn = (item: News) =>
  'country' in item && !isUrgent(item) ? COUNTRIES[item.country].population : Infinity;

function inOrderOfNote(news: News[]): (News | undefined)[] {
  const since = (news.at(-1)?.day ?? 0) - FRESH_DAYS;
  const newest = news.toReversed();
  const fresh = newest
    .filter(({ day }) => day > since)
    .sort((a, b) => Number(peopleIn(b) > peopleIn(a)) - Number(peopleIn(b) < peopleIn(a)));
  return [...fresh, newest.at(fresh.length)];
}

function Ticker({ onOpen }: { onOpen: () => void }) {
  const news = useKnown((known) => known.news);
  const known = useAllKnown();
  const [latest, before] = inOrderOfNote(news);

  const text = latest ? newsText(latest, known) : '';
  return (
    <>
      <NewsTicker
        latest={text}
        previous={before && newsText(before, known)}
        urgency={latest && isUrgent(latest) ? 'disease' : undefined}
        onOpen={onOpen}
      />
      <Announcer text={text} />
    </>
  );
}
