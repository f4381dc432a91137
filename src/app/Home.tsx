import { Info, Settings } from 'lucide-react';
import { useState } from 'react';
import { CreditsDialog } from '../shell/CreditsDialog';
import { SettingsDialog } from '../shell/SettingsDialog';
import { IconButton } from '../ui/Button';
import { Quiet, Row } from '../ui/layout';
import { CATALOG } from './catalog';
import styles from './Home.module.css';

export function Home() {
  const [open, setOpen] = useState<'settings' | 'credits'>();
  const close = () => setOpen(undefined);
  return (
    <main className={styles.home}>
      <div className={styles.masthead}>
        <img src="icon.svg" alt="" width="56" height="56" />
        <div>
          <h1>Patient Zero</h1>
          <Quiet>Games about contagion. Wash your hands afterwards.</Quiet>
        </div>
        <Row gap={0}>
          <IconButton icon={Settings} label="Settings" onClick={() => setOpen('settings')} />
          <IconButton icon={Info} label="Credits" onClick={() => setOpen('credits')} />
        </Row>
      </div>
      <nav aria-label="Games" className={styles.games}>
        {CATALOG.map(({ id, title, line, picture }) => (
          <a key={id} href={`#/${id}`}>
            <img src={picture} alt="" />
            <h2>{title}</h2>
            <Quiet>{line}</Quiet>
          </a>
        ))}
      </nav>
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'credits' && <CreditsDialog onClose={close} />}
    </main>
  );
}
