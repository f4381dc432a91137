import { BadgeCheck, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import type { Rules } from '../../engine/rules';
import { fingerprintOf, type Run } from '../../engine/run';
import styles from './Replay.module.css';

interface Props {
  rules: Rules;
  replayed: Run;
  recorded: Run;
}

/** The hash of the state that replaying the run gave in this browser. */
export function Fingerprint({ rules, replayed, recorded }: Props) {
  const [hash, expected] = useMemo(
    () => [replayed, recorded].map(({ state }) => fingerprintOf(rules, state)),
    [rules, replayed, recorded],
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
