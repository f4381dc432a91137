import { BOMB, INDESTRUCTIBLE, LIGHTNING, STAR, type Kind } from '../data/kinds';
import { LOOKS } from './art/looks';
import { BubbleIcon } from './Board';
import styles from './Board.module.css';

const SPECIALS: [Kind, string][] = [
  [LIGHTNING, 'Clears its row.'],
  [BOMB, 'Clears its neighbours.'],
  [STAR, 'Clears the kind that hit it.'],
  [INDESTRUCTIBLE, 'Can only be dropped.'],
];

export const Legend = () => (
  <div className={styles.legend}>
    {SPECIALS.map(([kind, effect]) => (
      <div key={kind}>
        <BubbleIcon kind={kind} />
        <p>
          <b>{LOOKS[kind].name}</b> {effect}
        </p>
      </div>
    ))}
  </div>
);
