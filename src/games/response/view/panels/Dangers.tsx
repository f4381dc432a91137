import { Figure } from '../../../../ui/layout';
import { Meter } from '../../../../ui/Meter';
import { isClassic, limitsOf, totalDisease } from '../../rules/selectors';
import type { Position } from '../../rules/state';
import { infectionRate, turnsToSurge } from '../../rules/waves';
import { nameOf } from '../words';
import styles from './status.module.css';

function Limit({ label, value, limit }: { label: string; value: number; limit: number }) {
  const reached = Math.min(value, limit);
  return (
    <div className={styles.limit}>
      <Figure
        label={label}
        value={value}
        note={value > limit ? `over ${limit}` : `of ${limit}`}
        colour="var(--disease-text)"
      />
      <Meter label={label} value={reached} max={limit} colour="var(--disease)" />
    </div>
  );
}

export function Dangers({ state }: { state: Position }) {
  const limits = limitsOf(state);
  const turns = turnsToSurge(state);
  return (
    <section aria-label="State of the world" className={styles.dangers}>
      <Limit label="Disease" value={totalDisease(state)} limit={limits.disease} />
      {!isClassic(state) && state.surgeCity && (
        <>
          <Limit label="Outbreaks" value={state.outbreaks} limit={limits.outbreaks} />
          <Figure label="Spread" value={infectionRate(state)} note="cities" />
          <Figure
            label={turns === 1 ? 'Surge this turn' : `Surge in ${turns} turns`}
            value={nameOf(state.surgeCity)}
            colour={turns === 1 ? 'var(--disease-text)' : undefined}
          />
          <Figure label="Funds" value={state.funds} colour="var(--action)" />
        </>
      )}
    </section>
  );
}
