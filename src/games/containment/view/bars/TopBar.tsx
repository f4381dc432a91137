import { memo, useEffect, useRef } from 'react';
import { playSound } from '../../../../platform/sound';
import { GameMenu } from '../../../../shell/GameMenu';
import { SpeedControls } from '../../../../shell/SpeedControls';
import { Announcer } from '../../../../ui/Announcer';
import { Caption } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { isUrgent, newsText } from '../../words/news';
import { dateOf } from '../format';
import { useKnown } from '../hooks';
import styles from './bars.module.css';

export const TopBar = memo(function TopBar({ onOpen }: { onOpen: (report: 'news') => void }) {
  return (
    <div className={styles.top}>
      <GameMenu />
      <Ticker onOpen={() => onOpen('news')} />
      <Calendar />
      <SpeedControls />
    </div>
  );
});

function Ticker({ onOpen }: { onOpen: () => void }) {
  const news = useKnown((known) => known.news);
  const [latest, before] = [news.at(-1), news.at(-2)];
  const told = useRef(latest);
  useEffect(() => {
    if (!latest || latest === told.current) return;
    told.current = latest;
    if ('wentBadly' in latest) playSound(latest.wentBadly ? 'bad' : 'good');
    const isMajor = isUrgent(latest) ? latest.type !== 'full' : latest.type === 'stage';
    if (isMajor || 'wentBadly' in latest) toast(`${newsText(latest)}.`);
  }, [latest]);

  const text = latest ? newsText(latest) : '';
  return (
    <>
      <button type="button" className={styles.ticker} onClick={onOpen}>
        <Caption>News</Caption>
        <span>
          <b data-urgent={latest && isUrgent(latest)}>{text}</b> {before && `· ${newsText(before)}`}
        </span>
      </button>
      <Announcer text={text} />
    </>
  );
}

function Calendar() {
  const day = useKnown((known) => known.day);
  return (
    <div className={styles.calendar}>
      <Caption role="timer">Day {day}</Caption>
      {dateOf(day)}
    </div>
  );
}
