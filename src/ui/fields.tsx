import { useId, type ComponentProps, type ReactNode } from 'react';
import { clip, withoutOverrides } from '../engine/characters';
import { formatNumber } from '../language/format';
import type { PlainMessage } from '../language/messages';
import { classes } from './classes';
import styles from './fields.module.css';
import { withTextWrapped } from './text';

export interface Option<Value> {
  value: Value;
  /** A message, for a table that is built before the language is known. */
  label: ReactNode | PlainMessage;
}

const said = (label: Option<unknown>['label']) => (typeof label === 'function' ? label() : label);

interface ChoiceProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

/** One of a few, side by side. Real radio buttons, so the arrow keys work. */
export function Segmented<Value extends string | number>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className={classes(styles.segmented, props.className)}
    >
      {props.options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {withTextWrapped(said(label))}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string | number>(props: ChoiceProps<Value>) {
  const { options } = props;
  const id = useId();
  return (
    <div className={classes(styles.field, props.className)}>
      <label htmlFor={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ target }) => props.onChange(options[target.selectedIndex].value)}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {said(label)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  /** Shown beside the field. */
  problem?: string;
  onChange: (text: string) => void;
}

/** `maxLength` counts characters as a player does, where the browser would count an emoji twice. */
export function TextField(props: TextFieldProps) {
  const { label, problem, onChange, className, maxLength = Infinity, ...rest } = props;
  const id = useId();
  function change({ value, selectionEnd }: HTMLInputElement) {
    const text = withoutOverrides(value);
    const kept = clip(text, maxLength);
    // Typing into the middle of a full field must not push its end out.
    if (kept === text || selectionEnd === value.length) onChange(kept);
  }
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        autoComplete="off"
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && `${id}-problem`}
        onChange={({ target }) => change(target)}
        {...rest}
      />
      {problem && (
        <p id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function Switch(props: {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label className={styles.switch}>
      <span>{props.label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={props.checked}
        onChange={({ target }) => props.onChange(target.checked)}
      />
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  /** A slider for time runs from the left in every language, as charts do. */
  dir?: 'ltr';
  /** The value as it is shown, with any unit. */
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider({ label, format = formatNumber, onChange, ...range }: SliderProps) {
  const id = useId();
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{label}</label>
      <span aria-hidden>{format(range.value)}</span>
      <input
        id={id}
        type="range"
        {...range}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
