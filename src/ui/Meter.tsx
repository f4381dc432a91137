import styles from './Meter.module.css';

interface Props {
  label: string;
  value: number;
  max: number;
  colour: string;
  /** A value that a choice would lead to. The difference is drawn in white. */
  preview?: number;
}

export function Meter({ label, value, max, colour, preview = value }: Props) {
  const part = (amount: number) => ({ scale: `${Math.min(1, amount / max)} 1` });
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={Math.floor(value)}
      aria-valuemin={0}
      aria-valuemax={max}
      className={styles.meter}
    >
      {preview !== value && <span style={part(Math.max(value, preview))} />}
      <span style={{ ...part(Math.min(value, preview)), background: colour }} />
    </div>
  );
}
