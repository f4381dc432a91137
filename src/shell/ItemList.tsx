import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { dotted } from '../language/format';
import { isolated } from '../language/intl';
import { Quiet, Row } from '../ui/layout';
import styles from './ItemList.module.css';

export const ItemList = ({ children }: { children: ReactNode }) => (
  <ul className={styles.list}>{children}</ul>
);

interface Props {
  icon?: LucideIcon;
  title: string;
  notes: (string | false | undefined)[];
  children?: ReactNode;
}

/** One stored thing and what can be done with it. */
export const ItemRow = ({ icon: Icon, title, notes, children }: Props) => (
  <li>
    {Icon && <Icon size={22} aria-hidden />}
    <div className={styles.words}>
      <b>{isolated(title)}</b>
      <Quiet>{dotted(...notes)}</Quiet>
    </div>
    <Row gap={2} className={styles.actions}>
      {children}
    </Row>
  </li>
);
