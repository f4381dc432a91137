import { Hourglass, SaveOff } from 'lucide-react';
import { Suspense, useEffect, useMemo, useSyncExternalStore } from 'react';
import { APP_NAME } from '../language/appName';
import { dotted, paragraphOf } from '../language/format';
import { isHeldUp } from '../platform/database';
import { watchDrops } from '../platform/drops';
import { language } from '../platform/language';
import { currentRoute, goTo, watchRoute } from '../platform/route';
import { setVolumes } from '../platform/sound';
import { storageOutage, whenWritten } from '../platform/storage';
import { isOutdated } from '../platform/updates';
import { storageComplaint } from '../saves/storedItems';
import { useSingleton } from '../saves/useStored';
import { attempt } from '../shell/attempt';
import { Strip, UnderStrip } from '../shell/Notice';
import { settingsFormat } from '../shell/settings';
import { Button } from '../ui/Button';
import { useSignal } from '../ui/signal';
import { toast } from '../ui/toast';
import { Toaster } from '../ui/Toaster';
import { COMMON } from '../ui/words';
import { pageAt } from './pages';
import { Recovery } from './Recovery';
import { needsSafariWarning, SafariStrip } from './SafariStrip';
import { APP, TROUBLES } from './words';

function OutageStrip({ path }: { path: string }) {
  const outage = useSignal(storageOutage);
  return (
    outage && (
      <Strip label={APP.storage()} isUrgent>
        <SaveOff size={18} aria-hidden />
        <p role="alert">{paragraphOf(TROUBLES[outage](), APP.exportGamesBefore())}</p>
        {path !== '/saves' && (
          <Button kind="quiet" onClick={() => goTo('/saves')}>
            {COMMON.export()}
          </Button>
        )}
      </Strip>
    )
  );
}

const WaitingStrip = () =>
  useSignal(isHeldUp) && (
    <Strip label={APP.waitingForStorage()} isUrgent>
      <Hourglass size={18} aria-hidden />
      <p role="alert">{APP.waitingSavesIf()}</p>
    </Strip>
  );

const offerDropped = async (files: File[]) => (await import('./saves/importing')).offerFiles(files);

/** A reload costs nothing, unless some saves are only in memory. */
const mustReload = () => isOutdated() && !storageOutage.get();
const reload = () => void whenWritten().then(() => location.reload());
addEventListener('vite:preloadError', () => mustReload() && reload());

function Reloading() {
  useEffect(reload, []);
  return null;
}

export function App() {
  const path = useSyncExternalStore(watchRoute, () => currentRoute().path);
  const { title, page } = useMemo(
    () => (mustReload() ? { title: undefined, page: <Reloading /> } : pageAt(path)),
    [path],
  );
  const spoken = useSignal(language);
  const settings = useSingleton(settingsFormat);

  useEffect(() => {
    const { volume = 0, music = volume } = settings && !settings.muted ? settings : {};
    setVolumes({ effects: volume, music });
  }, [settings]);
  useEffect(() => storageComplaint.subscribe(() => toast(storageComplaint.get(), 'problem')), []);
  useEffect(() => watchDrops((files) => void attempt(() => offerDropped(files))), []);
  useEffect(() => {
    document.title = dotted(title?.(), APP_NAME);
  }, [title, spoken]);

  return (
    <>
      <UnderStrip
        strip={
          <>
            <WaitingStrip />
            <OutageStrip path={path} />
            {path === '/' && needsSafariWarning() && <SafariStrip />}
          </>
        }
      >
        <Recovery key={path} path={path}>
          <Suspense>{page}</Suspense>
        </Recovery>
      </UnderStrip>
      <Toaster />
    </>
  );
}
