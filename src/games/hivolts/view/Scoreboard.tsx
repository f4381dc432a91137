import { useState } from 'react';
import { CreditsDialog } from '../../../shell/CreditsDialog';
import { useSingleton } from '../../../saves/useStored';
import { Button } from '../../../ui/Button';
import { Card, Figure } from '../../../ui/layout';
import type { State } from '../rules/schemas';
import styles from './Play.module.css';
import { recordsFormat } from '../formats';

export function Scoreboard({ state: { position, par } }: { state: State }) {
  const records = useSingleton(recordsFormat);
  const [showsCredits, setShowsCredits] = useState(false);
  return (
    <Card aria-label="Scoreboard" className={styles.scoreboard}>
      <Figure label="Mhos left" value={position.mhos.length} colour="var(--disease-text)" />
      <Figure label="Moves" value={position.moves} />
      {par !== null && <Figure label="Par" value={par} colour="var(--action)" />}
      {par !== null && <Figure label="Streak" value={records?.streak ?? 0} />}
      <Button kind="quiet" className={styles.credits} onClick={() => setShowsCredits(true)}>
        Credits
      </Button>
      {showsCredits && <CreditsDialog onClose={() => setShowsCredits(false)} />}
    </Card>
  );
}
