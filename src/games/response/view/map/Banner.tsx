import { TriangleAlert } from 'lucide-react';
import { Button } from '../../../../ui/Button';
import { EVENTS } from '../../data/events';
import { Piece } from '../Pieces';
import type { Table } from '../useTable';
import { describe, percent } from '../words';
import styles from './map.module.css';

/** What is going on over the map: a blow, an event being aimed, or a risk of losing. */
export function Banner({ table: { state, blow, aiming, odds, cancel } }: { table: Table }) {
  if (blow) {
    return (
      <p className={styles.banner}>
        <Piece strain={blow.strain} /> {describe(state, blow)}
      </p>
    );
  }
  if (aiming) {
    return (
      <p className={styles.banner}>
        Choose a city for {EVENTS[aiming].name} <Button onClick={cancel}>Cancel</Button>
      </p>
    );
  }
  if (!odds?.defeat) return null;
  return (
    <p className={styles.banner}>
      <TriangleAlert aria-hidden size={20} color="var(--disease)" />
      Ending the turn now: {percent(odds.defeat)} chance of defeat
    </p>
  );
}
