import { RefreshCw } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { language } from '../platform/language';
import { currentRoute, watchRoute } from '../platform/route';
import { workOffline } from '../platform/updates';
import { Button } from '../ui/Button';
import { Card } from '../ui/layout';
import { useSignal } from '../ui/signal';
import styles from './UpdateNotice.module.css';
import { UPDATE_NOTICE } from './words';

/** Offers a new version, on the home screen only, so that it never interrupts a run. */
export function UpdateNotice() {
  const [update, setUpdate] = useState<{ install: () => void }>();
  const isHome = useSyncExternalStore(watchRoute, () => currentRoute().path === '/');
  useSignal(language);
  useEffect(() => {
    workOffline((install) => setUpdate({ install }));
  }, []);
  if (!update || !isHome) return null;
  return (
    <Card aria-label={UPDATE_NOTICE.update()} aria-live="polite" className={styles.notice}>
      <p>{UPDATE_NOTICE.newVersionReady()}</p>
      <Button kind="primary" icon={RefreshCw} onClick={update.install}>
        {UPDATE_NOTICE.update()}
      </Button>
      <Button kind="quiet" onClick={() => setUpdate(undefined)}>
        {UPDATE_NOTICE.later()}
      </Button>
    </Card>
  );
}
