import { GAME_WORDS } from '../../../language/games';
import type { CatalogEntry } from '../entry';
import picture from '../pictures/containment.webp';

export default {
  id: 'containment',
  ...GAME_WORDS.containment,
  picture,
  order: 2,
  hasDaily: true,
  load: () => import('../../../games/containment'),
  loadProgress: () => import('../../../games/containment/progress'),
} satisfies CatalogEntry;
