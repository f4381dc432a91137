import { SaveOff } from 'lucide-react';
import { Suspense, useEffect, useSyncExternalStore } from 'react';
import { watchDrops } from '../platform/files';
import { currentRoute, goTo, watchRoute } from '../platform/route';
import { setVolume } from '../platform/sound';
import { storageOutage } from '../platform/storage';
import { Strip, UnderStrip } from '../shell/Notice';
import { settingsFormat } from '../shell/settings';
import { storageComplaint } from '../saves/storedItems';
import { useSingleton } from '../saves/useStored';
import { Button } from '../ui/Button';
import { useSignal } from '../ui/signal';
import { toast } from '../ui/toast';
import { Toaster } from '../ui/Toaster';
import { pageAt } from './pages';
import { Recovery } from './Recovery';
import { offerFiles } from './saves/importing';

const TROUBLES = {
  blocked: 'Not saving: this browser is blocking storage.',
  full: 'Not saving: storage is full.',
};

function OutageStrip({ path }: { path: string }) {
  const outage = useSignal(storageOutage);
  return (
    outage && (
      <Strip label="Storage" isUrgent>
        <SaveOff size={18} aria-hidden />
        <p role="alert">{TROUBLES[outage]} Export your games before you close this page.</p>
        {path !== '/saves' && (
          <Button kind="quiet" onClick={() => goTo('/saves')}>
            Export
          </Button>
        )}
      </Strip>
    )
  );
}

export function App() {
  const path = useSyncExternalStore(watchRoute, () => currentRoute().path);
  const { title, page } = pageAt(path);
  const settings = useSingleton(settingsFormat);

  useEffect(() => setVolume(!settings || settings.muted ? 0 : settings.volume), [settings]);
  useEffect(() => storageComplaint.subscribe(() => toast(storageComplaint.get(), 'problem')), []);
  useEffect(() => watchDrops((files) => void offerFiles(files)), []);
  useEffect(() => {
    document.title = title ? `${title} · Patient Zero` : 'Patient Zero';
  }, [title]);

  return (
    <>
      <UnderStrip strip={<OutageStrip path={path} />}>
        <Recovery key={path} path={path}>
          <Suspense>{page}</Suspense>
        </Recovery>
      </UnderStrip>
      <Toaster />
    </>
  );
}
