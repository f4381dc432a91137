import { waitForPause } from '../../../ui/waitForPause';
import type { Choice } from '../data/dilemmas';
import { oddsOf } from '../words/dilemmas';
import styles from './reports/reports.module.css';

/** It may appear under a finger that was aiming at something else, so it waits before it listens. */
export function ChoiceButton(props: { label: string; choice: Choice; onChoose: () => void }) {
  return (
    <button ref={waitForPause} type="button" className={styles.choice} onClick={props.onChoose}>
      <b>{props.label}</b>
      {oddsOf(props.choice).map(({ tone, text }) => (
        <span key={tone} data-tone={tone}>
          {text}
        </span>
      ))}
    </button>
  );
}
