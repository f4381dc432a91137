import { lazy, type ReactNode } from 'react';
import type { PlainMessage } from '../language/messages';
import { isDuelSlot, slotPath, type Slot } from '../saves/slots';
import { InLanguage } from '../ui/InLanguage';
import { CATALOG } from './catalog';
import { loadLab } from './catalog/lab';
import { slotsOf } from './catalog/routes';
import { Home } from './home/Home';
import { PAGES } from './words';

const Saves = lazy(async () => ({ default: (await import('./saves/Saves')).Saves }));
const Lab = lazy(loadLab);
const OpenLink = lazy(async () => ({ default: (await import('./open/OpenLink')).OpenLink }));

const GAME_PAGES = CATALOG.map((entry) => {
  const { load } = entry;
  const Page = lazy(async () => {
    const [{ default: game }, { GameHost }] = await Promise.all([
      load(),
      import('../shell/host/GameHost'),
    ]);
    return { default: ({ slot }: { slot: Slot }) => <GameHost game={game} slot={slot} /> };
  });
  return { entry, Page };
});

/** A game sees to this itself, below its store. */
const inLanguage = (page: ReactNode) => <InLanguage>{page}</InLanguage>;

export function pageAt(path: string): { title?: PlainMessage; page: ReactNode } {
  if (path === '/saves') return { title: PAGES.saves, page: inLanguage(<Saves />) };
  if (path.startsWith('/open/'))
    return { title: PAGES.aLink, page: inLanguage(<OpenLink link={`#${path}`} />) };
  // A link that ends a sentence often takes the full stop with it.
  const bare = path.replace(/[./]$/, '');
  if (bare === '/lab') return { title: PAGES.lab, page: inLanguage(<Lab />) };
  const last = bare.slice(bare.lastIndexOf('/') + 1);
  for (const { entry, Page } of GAME_PAGES) {
    const slots: Slot[] = [...slotsOf(entry), ...(isDuelSlot(last) ? [last] : [])];
    const slot = slots.find((one) => slotPath(entry.id, one) === bare);
    if (slot) return { title: entry.title, page: <Page slot={slot} /> };
  }
  return { page: inLanguage(<Home />) };
}
