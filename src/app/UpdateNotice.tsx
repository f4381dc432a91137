import { RefreshCw } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { currentRoute, watchRoute } from '../platform/route';
import { workOffline } from '../platform/updates';
import { Button } from '../ui/Button';
import { Card } from '../ui/layout';
import styles from './UpdateNotice.module.css';

/** Offers a new version, on the home screen only, so that it never interrupts a run. */
export function UpdateNotice() {
  const [update, setUpdate] = useState<{ install: () => void }>();
  const isHome = useSyncExternalStore(watchRoute, () => currentRoute().path === '/');
  useEffect(() => {
    workOffline((install) => setUpdate({ install }));
  }, []);
  if (!update || !isHome) return null;
  return (
    <Card aria-label="Update" aria-live="polite" className={styles.notice}>
      <p>A new version is ready. Your saves will be kept.</p>
      <Button kind="primary" icon={RefreshCw} onClick={update.install}>
        Update
      </Button>
      <Button kind="quiet" onClick={() => setUpdate(undefined)}>
        Later
      </Button>
    </Card>
  );
}
