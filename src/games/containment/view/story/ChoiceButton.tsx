import type { ComponentProps } from 'react';
import { Space } from '../../../../ui/text';
import { waitForPause } from '../../../../ui/waitForPause';
import type { Choice } from '../../data/effects';
import { shortfallFor } from '../../rules/model/effects';
import { oddsOf } from '../../words/effects';
import { useAllKnown } from '../hooks';
import styles from './story.module.css';

/** It may appear under a finger that was aiming at something else, so it waits before it listens. */
export function Option({ label, children, ...rest }: ComponentProps<'button'> & { label: string }) {
  return (
    <button ref={waitForPause} type="button" className={styles.choice} {...rest}>
      <b>{label}</b>
      <Space />
      {children}
    </button>
  );
}

interface Props {
  label: string;
  choice: Choice;
  isLocal?: boolean;
  /** A last line, under the odds. */
  note?: string;
  onChoose: () => void;
}

/** An option with its odds. */
export function ChoiceButton({ label, choice, isLocal, note, onChoose }: Props) {
  const known = useAllKnown();
  return (
    <Option
      label={label}
      aria-disabled={Boolean(shortfallFor(known.agency, choice))}
      onClick={onChoose}
    >
      {oddsOf(choice, { today: known, isLocal }).map(({ tone, text }) => (
        <span key={tone} data-tone={tone}>
          {text}
        </span>
      ))}
      {note && <small>{note}</small>}
    </Option>
  );
}
