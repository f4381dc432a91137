import { Archive, FlaskConical, Info, Settings } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { APP_NAME } from '../../language/appName';
import { goTo } from '../../platform/route';
import { Button, IconButton } from '../../ui/Button';
import { Quiet, Row } from '../../ui/layout';
import { useLastingChoice } from '../../ui/useLasting';
import { COMMON } from '../../ui/words';
import { CATALOG } from '../catalog';
import { PAGES } from '../words';
import { Dailies } from './Dailies';
import { Duels } from './Duels';
import { GameCard, Hero } from './GameCards';
import styles from './Home.module.css';
import { HOME } from './words';

const CreditsDialog = lazy(async () => ({
  default: (await import('../../shell/credits/CreditsDialog')).CreditsDialog,
}));
const SettingsDialog = lazy(async () => ({
  default: (await import('../../shell/SettingsDialog')).SettingsDialog,
}));

const [FIRST, ...OTHERS] = CATALOG;

export function Home() {
  const [open, setOpen] = useLastingChoice('dialog', ['settings', 'credits']);
  const close = () => setOpen(undefined);
  return (
    <main className={styles.scroller}>
      <div className={styles.home}>
        <div className={styles.masthead}>
          <img src="icon.svg" alt="" width="52" height="52" />
          <div>
            <h1>{APP_NAME}</h1>
            <Quiet>{HOME.sixGamesAbout()}</Quiet>
          </div>
          <Row gap={2} className={styles.tools}>
            <Button icon={FlaskConical} onClick={() => goTo('/lab')}>
              {PAGES.lab()}
            </Button>
            <Button icon={Archive} onClick={() => goTo('/saves')}>
              {HOME.savesAndFiles()}
            </Button>
            <IconButton
              icon={Settings}
              label={COMMON.settings()}
              onClick={() => setOpen('settings')}
            />
            <IconButton icon={Info} label={COMMON.credits()} onClick={() => setOpen('credits')} />
          </Row>
        </div>
        <Duels />
        <Hero entry={FIRST} />
        <nav aria-label={HOME.moreGames()} className={styles.games}>
          {OTHERS.map((entry) => (
            <GameCard key={entry.id} entry={entry} />
          ))}
        </nav>
        <Dailies />
      </div>
      <Suspense>
        {open === 'settings' && <SettingsDialog onClose={close} />}
        {open === 'credits' && <CreditsDialog onClose={close} />}
      </Suspense>
    </main>
  );
}
