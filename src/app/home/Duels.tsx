import { Swords } from 'lucide-react';
import { sayHeadline } from '../../language/headlines';
import { slotKey } from '../../saves/slots';
import { useStoredItems } from '../../saves/useStored';
import styles from './Dailies.module.css';
import { DUELS } from './words';

const GAME = 'containment';

/** The duels by link that are in hand. Each one's headline says whose turn it is. */
export function Duels() {
  const duels = [...(useStoredItems(slotKey(GAME, 'duel-')) ?? [])]
    .filter(([, { label }]) => label?.status === 'playing')
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
  if (duels.length === 0) return null;
  return (
    <nav aria-label={DUELS.inHand()} className={styles.side}>
      {duels.map(([key, { label }]) => (
        <a key={key} href={`#/${GAME}/${key.split('/').at(-1)}`}>
          <Swords size={16} aria-hidden />
          <span>{label && sayHeadline(label.headline)}</span>
        </a>
      ))}
    </nav>
  );
}
