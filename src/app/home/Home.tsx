import { Archive, Info, Settings } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { APP_NAME } from '../../language/appName';
import { goTo } from '../../platform/route';
import { LanguagePicker } from '../../shell/LanguagePicker';
import { Button, IconButton } from '../../ui/Button';
import { Quiet, Row } from '../../ui/layout';
import { useLastingChoice } from '../../ui/useLasting';
import { COMMON } from '../../ui/words';
import { CATALOG } from '../catalog';

import { Dailies } from './Dailies';
import { Duels } from './Duels';
import { GameCard, Hero, LabCard } from './GameCards';
import styles from './Home.module.css';
import { NextGoal } from './NextGoal';
import { useProgress } from './useProgress';
import { HOME } from './words';

const CreditsDialog = lazy(async () => ({
  default: (await import('../../shell/credits/CreditsDialog')).CreditsDialog,
}));
const SettingsDialog = lazy(async () => ({
  default: (await import('../../shell/SettingsDialog')).SettingsDialog,
}));

const BIG = CATALOG.filter(({ loadProgress }) => loadProgress);
const SMALL = CATALOG.filter((entry) => !BIG.includes(entry));

export function Home() {
  const [open, setOpen] = useLastingChoice('dialog', ['settings', 'credits']);
  const progress = useProgress();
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
            <Button icon={Archive} onClick={() => goTo('/saves')}>
              {HOME.savesAndFiles()}
            </Button>
            <LanguagePicker place="home" />
            <IconButton
              icon={Settings}
              label={COMMON.settings()}
              onClick={() => setOpen('settings')}
            />
            <IconButton icon={Info} label={COMMON.credits()} onClick={() => setOpen('credits')} />
          </Row>
        </div>
        <NextGoal progress={progress} />
        <Duels />
        <div className={styles.lead}>
          {BIG.map((entry) => (
            <Hero key={entry.id} entry={entry} progress={progress[entry.id]} />
          ))}
          <LabCard />
        </div>
        <nav aria-label={HOME.moreGames()} className={styles.games}>
          {SMALL.map((entry) => (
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
