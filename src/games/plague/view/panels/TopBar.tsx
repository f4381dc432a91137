import { memo } from 'react';
import { GameMenu } from '../../../../shell/GameMenu';
import { SpeedControls } from '../../../../shell/SpeedControls';
import { Caption } from '../../../../ui/layout';
import { useGame } from '../hooks';
import { dateOf } from '../words';
import styles from './bars.module.css';
import { Ticker } from './Ticker';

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

function Calendar() {
  const day = useGame(({ world }) => world.day);
  return (
    <div className={styles.calendar}>
      <Caption role="timer">Day {day}</Caption>
      {dateOf(day)}
    </div>
  );
}
