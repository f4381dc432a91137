import { memo } from 'react';
import { GameBar, NewsTicker } from '../../../../shell/GameBar';
import { Announcer } from '../../../../ui/Announcer';

import { termsOf } from '../../data/editions';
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

function Ticker({ onOpen }: { onOpen: () => void }) {
  const news = useKnown((known) => known.news);
  const known = useAllKnown();
  const [latest, before] = [news.at(-1), news.at(-2)];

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
