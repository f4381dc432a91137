import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './layout.module.css';
import { Space } from './text';

type Box = ComponentProps<'div'>;

export const Stack = ({ gap = 12, className, ...rest }: Box & { gap?: number }) => (
  <div className={classes(styles.stack, className)} style={{ gap }} {...rest} />
);

export const Row = ({ gap = 8, className, ...rest }: Box & { gap?: number }) => (
  <div className={classes(styles.row, className)} style={{ gap }} {...rest} />
);

export const Card = ({ className, ...rest }: ComponentProps<'section'>) => (
  <section className={classes(styles.card, className)} {...rest} />
);

/** Running text: headings, paragraphs, lists and tables need no classes inside it. */
export const Prose = ({ children }: { children: ReactNode }) => (
  <div className={styles.prose}>{children}</div>
);

/** A small heading in capitals. */
export const Caption = ({ className, ...rest }: ComponentProps<'span'>) => (
  <span className={classes(styles.caption, className)} {...rest} />
);

export const Quiet = ({ className, ...rest }: ComponentProps<'p'>) => (
  <p className={classes(styles.quiet, className)} {...rest} />
);

/** A game's whole page: the top bar, then a main area that takes the rest. */
export function Screen(props: {
  title: string;
  bar: ReactNode;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={styles.screen}>
      <header className={styles.bar}>
        <h1 className="visually-hidden">{props.title}</h1>
        {props.bar}
      </header>
      <main className={classes(styles.main, props.className)}>{props.children}</main>
    </div>
  );
}

/** The screen's name in the top bar. It pushes what follows to the end. */
export const BarTitle = ({ children }: { children: ReactNode }) => (
  <div className={styles.barTitle}>{children}</div>
);

interface FigureProps {
  label: string;
  value: ReactNode;
  /** Small and quiet, after the value. */
  note?: ReactNode;
  colour?: string;
}

export const Figure = ({ label, value, note, colour }: FigureProps) => (
  <div className={styles.figure}>
    <Caption>{label}</Caption>
    <span>
      <strong style={{ color: colour }}>{value}</strong>
      <Space />
      {note && <small>{note}</small>}
    </span>
  </div>
);

/** A label on the left and its value on the right. */
export const Fact = ({
  label,
  value,
  colour,
}: {
  label: ReactNode;
  value: ReactNode;
  colour?: string;
}) => (
  <div className={styles.fact}>
    <span>{label}</span>
    <Space />
    <span style={{ color: colour }}>{value}</span>
  </div>
);
