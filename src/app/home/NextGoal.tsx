import { Flag } from 'lucide-react';
import { SIGNS } from '../../language/format';
import type { Progress } from '../../shell/game';
import { Caption } from '../../ui/layout';
import styles from './GameCards.module.css';
import { GAME_CARDS } from './words';

/** One goal, from the game in which the player has come least far. */
export function NextGoal({ progress }: { progress: Partial<Record<string, Progress>> }) {
  const next = Object.entries(progress)
    .flatMap(([id, one]) => (one?.goal ? { id, share: one.share, ...one.goal } : []))
    .sort((a, b) => a.share - b.share)
    .at(0);
  const isKnown = Object.keys(progress).length > 0;
  return (
    <section aria-label={GAME_CARDS.nextGoal()} className={styles.goal}>
      <Flag size={22} aria-hidden />
      <p>
        <Caption>{GAME_CARDS.nextGoal()}</Caption>
        <b>{next?.text ?? (isKnown ? GAME_CARDS.allDone() : SIGNS.blank)}</b>
      </p>
      {next && (
        <a href={[`#/${next.id}?new`, next.query].filter(Boolean).join('&')}>
          {GAME_CARDS.start()}
        </a>
      )}
    </section>
  );
}
