import { Caption } from '../../../../ui/layout';
import type { State } from '../../rules/state';
import { Piece } from '../Pieces';
import { blowsOfTurn } from '../usePlayback';
import { describeBriefly } from '../words';
import styles from './concerns.module.css';

const MOST_BLOWS = 6;

/** The infection phase so far. It stands in for the concerns, which must wait for its end. */
export function Infection({ state }: { state: State }) {
  const blows = blowsOfTurn(state, state.turn).slice(-MOST_BLOWS);
  return (
    <section aria-label="Infection" className={styles.concerns}>
      <Caption>The disease spreads</Caption>
      <ol>
        {blows.map((blow, index) => (
          <li key={index} data-kind={blow.kind}>
            <Piece strain={blow.strain} size={12} /> {describeBriefly(blow)}
          </li>
        ))}
      </ol>
    </section>
  );
}
