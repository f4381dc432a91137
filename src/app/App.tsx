import { lazy, Suspense, useEffect, useSyncExternalStore } from 'react';
import { currentRoute, watchRoute } from '../platform/route';
import { setVolume } from '../platform/sound';
import { settingsFormat } from '../shell/settings';
import { useSingleton } from '../store/useStored';
import { Toaster } from '../ui/Toaster';
import { CATALOG } from './catalog';
import { Home } from './Home';

const PAGES = CATALOG.map(({ id, title, load }) => ({
  path: `/${id}`,
  title,
  Page: lazy(async () => {
    const [{ default: game }, { GameHost }] = await Promise.all([
      load(),
      import('../shell/GameHost'),
    ]);
    return { default: () => <GameHost game={game} /> };
  }),
}));

export function App() {
  const path = useSyncExternalStore(watchRoute, () => currentRoute().path);
  const page = PAGES.find((candidate) => candidate.path === path);
  const settings = useSingleton(settingsFormat);

  useEffect(() => setVolume(!settings || settings.muted ? 0 : settings.volume), [settings]);
  useEffect(() => {
    document.title = page ? `${page.title} · Patient Zero` : 'Patient Zero';
  }, [page]);

  return (
    <>
      <Suspense>{page ? <page.Page /> : <Home />}</Suspense>
      <Toaster />
    </>
  );
}
