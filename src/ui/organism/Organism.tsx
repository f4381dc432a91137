import { useId } from 'react';
import { anatomyOf, type Feature } from './anatomy';
import styles from './Organism.module.css';

interface Props {
  form: string;
  traits: readonly Feature[];
  /** Without one it is decoration, and keeps still. */
  label?: string;
}

/** The organism in its dish. Each trait adds a part. */
export function Organism({ form, traits, label }: Props) {
  const id = useId();
  const { body, colours, parts } = anatomyOf(form, traits);
  return (
    <svg
      viewBox="-100 -100 200 200"
      className={styles.portrait}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <radialGradient id={`${id}glow`}>
        <stop offset="0.3" stopColor={colours[1]} stopOpacity={0.55} />
        <stop offset="0.95" stopColor={colours[1]} stopOpacity={0} />
      </radialGradient>
      <radialGradient id={`${id}body`} cx="0.36" cy="0.3" r="0.75">
        {colours.map((colour, stop) => (
          <stop key={stop} offset={stop / 2} stopColor={colour} />
        ))}
      </radialGradient>
      <circle r={99} fill="#0a121c" stroke="#22384a" />
      <circle r={99} fill={`url(#${id}glow)`} />
      <path d={body} fill={`url(#${id}body)`} />
      {parts.map(({ key, d, colour, width, dash, opacity }) => (
        <path
          key={key}
          {...{ d, opacity }}
          className={label && key === traits.at(-1)?.id ? styles.newest : undefined}
          fill={width ? 'none' : colour}
          stroke={width ? colour : undefined}
          strokeWidth={width}
          strokeDasharray={dash?.join(' ')}
        />
      ))}
    </svg>
  );
}
