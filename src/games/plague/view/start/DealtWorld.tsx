import { RefreshCw } from 'lucide-react';
import { openingDice } from '../../../../engine/run';
import { IconButton } from '../../../../ui/Button';
import { Caption } from '../../../../ui/layout';
import type { Edition } from '../../data/edition';
import { dealTwists } from '../../rules/model/twists';
import { TwistFacts } from '../situation/TwistFacts';
import styles from './Start.module.css';

/** The twists that this seed deals, shown before anything is chosen. */
export function DealtWorld({
  edition,
  seed,
  onDealAgain,
}: {
  edition: Edition;
  seed: string;
  onDealAgain: () => void;
}) {
  const twists = dealTwists(edition, openingDice(seed));
  if (twists.length === 0) return null;
  return (
    <section aria-label="This world" className={styles.world}>
      <Caption>This world</Caption>
      <IconButton icon={RefreshCw} label="Deal another world" onClick={onDealAgain} />
      {twists.map((id) => (
        <TwistFacts key={id} twist={edition.twist[id]} />
      ))}
    </section>
  );
}
