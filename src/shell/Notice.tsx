import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../ui/layout';
import styles from './Notice.module.css';

interface Props {
  icon: LucideIcon;
  title: string;
  actions: ReactNode;
  children: ReactNode;
}

/** A whole page that says one thing and offers the ways on from it. */
export const Notice = ({ icon: Icon, title, actions, children }: Props) => (
  <main className={styles.page}>
    <div className={styles.notice}>
      <Icon size={36} aria-hidden />
      <h1>{title}</h1>
      {children}
      <Row>{actions}</Row>
    </div>
  </main>
);

export const Problem = ({ children }: { children: ReactNode }) => (
  <p role="alert" className={styles.problem}>
    {children}
  </p>
);

/** A line above a page. It takes room from the page, so that it covers nothing. */
export const Strip = (props: { label: string; isUrgent?: boolean; children: ReactNode }) => (
  <aside aria-label={props.label} className={styles.strip} data-urgent={props.isUrgent}>
    {props.children}
  </aside>
);

export const UnderStrip = ({ strip, children }: { strip: ReactNode; children: ReactNode }) => (
  <div className={styles.column}>
    {strip}
    <div>{children}</div>
  </div>
);
