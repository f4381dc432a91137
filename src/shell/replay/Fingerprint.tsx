import { BadgeCheck, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { hashOf } from '../../engine/hash';
import type { Run } from '../../engine/run';
import styles from './Replay.module.css';

/** The hash of the state that replaying the run gave in this browser. */
export function Fingerprint({ replayed, recorded }: { replayed: Run; recorded: Run }) {
  const [hash, expected] = useMemo(
    () => [replayed, recorded].map(({ state }) => hashOf(state)),
    [replayed, recorded],
  );
  return (
    <p className={styles.note}>
      {hash === expected ? (
        <BadgeCheck size={16} color="var(--good)" aria-hidden />
      ) : (
        <TriangleAlert size={16} color="var(--action)" aria-hidden />
      )}
      <span>
        Fingerprint <output aria-label="Fingerprint">{hash}</output>
        {hash === expected ? ', replayed exactly' : `, but the save has ${expected}`}
      </span>
    </p>
  );
}
