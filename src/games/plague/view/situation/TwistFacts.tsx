import type { Twist } from '../../data/mechanics';
import type { Line } from '../../data/traits';
import { TWIST_WORDS } from '../../words/twists';
import { LINE_WORDS } from '../../words/variants';
import { effectLines, modifiersText } from '../words';
import styles from './situation.module.css';

/** A twist, with all that it changes. */
export function TwistFacts({
  twist: { id, lines = {}, modifiers = {}, effects = {} },
}: {
  twist: Twist;
}) {
  const others = [
    modifiersText(modifiers),
    ...effectLines(effects).map(({ label, value }) => `${label} ${value}`),
  ];
  return (
    <div className={styles.twist}>
      <p>
        <b>{TWIST_WORDS[id].name}.</b> <span>{TWIST_WORDS[id].description}</span>
      </p>
      <p className={styles.lines}>
        {(Object.entries(lines) as [Line, number][]).map(([line, strength]) => (
          <span key={line} data-strong={strength > 1}>
            {strength > 1 ? '▲' : '▼'} {LINE_WORDS[line].name} ×{strength}
          </span>
        ))}
        <span>{others.filter(Boolean).join(' · ')}</span>
      </p>
    </div>
  );
}
