import type { PropsWithChildren } from 'react';
import { formatWhole } from '../language/format';
import styles from './Countdown.module.css';

/** A ring that runs down, round a figure. Its colour is `--ring`. */
export const Countdown = ({ left, children }: PropsWithChildren<{ left: number }>) => (
  <span className={styles.countdown} aria-hidden>
    <svg viewBox="-20 -20 40 40">
      <circle r="18" />
      <circle r="18" pathLength={1} strokeDasharray={`${left} 1`} transform="rotate(-90)" />
    </svg>
    <b>{children}</b>
  </span>
);

/** For something that began on `day`. */
export const DaysLeft = ({ day, due, today }: Record<'day' | 'due' | 'today', number>) => (
  <Countdown left={(due - today) / (due - day || 1)}>{formatWhole(due - today)}</Countdown>
);
