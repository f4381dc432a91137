import { paragraphOf } from '../../../../language/format';
import { effectOf } from '../../rules/duel/moves';
import { levelsOf } from '../../rules/model/orders';
import { CLUES, clueText } from '../../words/duel';
import { useAllKnown } from '../hooks';
import { isGuarded, pendingClues } from './clues';
import styles from './duel.module.css';

/** What a country's clue threatens, under the orders that hold there now. */
export function ClueCard({ country }: { country: number }) {
  const known = useAllKnown();
  const clue = pendingClues(known).find((it) => it.country === country);
  if (!clue) return null;
  const prospect = effectOf(clue, known.clues, levelsOf(known.agency, known.reports));
  return (
    <p className={styles.clue}>
      {isGuarded(known, clue)
        ? CLUES.teamWillStop()
        : paragraphOf(clueText(clue, prospect), CLUES.teamStops())}
    </p>
  );
}
