import type { ReactNode } from 'react';
import { useSelector } from 'react-redux';
import { gameDate } from '../language/countries';
import { SIGNS } from '../language/format';
import type { RootState } from '../store/store';
import { Caption } from '../ui/layout';
import { COMMON } from '../ui/words';
import styles from './GameBar.module.css';
import { GameMenu } from './GameMenu';
import { MuteButton } from './MuteButton';
import { SpeedControls } from './SpeedControls';
import { GAME_BAR } from './words';

/** The top bar of a game whose ticks are days. It may begin later in the calendar. */
export const GameBar = ({
  children: ticker,
  firstDay = 0,
}: {
  children: ReactNode;
  firstDay?: number;
}) => (
  <div className={styles.top}>
    <div className={styles.tools}>
      <GameMenu />
      <MuteButton />
    </div>
    {ticker}
    <Calendar firstDay={firstDay} />
    <SpeedControls />
  </div>
);

function Calendar({ firstDay }: { firstDay: number }) {
  const day = useSelector(({ run }: RootState) => run?.ticks ?? 0);
  return (
    <div className={styles.calendar}>
      <Caption role="timer">{COMMON.day({ day })}</Caption>
      <span>{gameDate(firstDay + day)}</span>
    </div>
  );
}

interface TickerProps {
  latest?: string;
  previous?: string;
  /** Colours news that must not be missed. */
  urgency?: 'disease' | 'cure';
  onOpen(): void;
}

export const NewsTicker = ({ latest, previous, urgency, onOpen }: TickerProps) => (
  <button type="button" className={styles.ticker} onClick={onOpen}>
    <Caption>{GAME_BAR.news()}</Caption>
    <span key={latest} className={styles.headlines} data-urgency={urgency}>
      <b>{latest}</b>
      {previous && <span aria-hidden>{SIGNS.beside.concat(previous)}</span>}
    </span>
  </button>
);
