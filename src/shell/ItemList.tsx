import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Quiet, Row } from '../ui/layout';
import styles from './ItemList.module.css';

export const ItemList = ({ children }: { children: ReactNode }) => (
  <ul className={styles.list}>{children}</ul>
);

interface Props {
  icon?: LucideIcon;
  title: string;
  /** Each is isolated, so that a right-to-left name cannot reorder the rest. */
  notes: (string | false | undefined)[];
  children?: ReactNode;
}

/** One stored thing and what can be done with it. */
export const ItemRow = ({ icon: Icon, title, notes, children }: Props) => (
  <li>
    {Icon && <Icon size={22} aria-hidden />}
    <div className={styles.words}>
      <b>
        <bdi>{title}</bdi>
      </b>
      <Quiet>{notes.map((note, index) => note && <bdi key={index}>{note}</bdi>)}</Quiet>
    </div>
    <Row gap={2} className={styles.actions}>
      {children}
    </Row>
  </li>
);
