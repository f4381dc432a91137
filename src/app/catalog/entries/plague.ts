import { GAME_WORDS } from '../../../language/games';
import type { CatalogEntry } from '../entry';
import picture from '../pictures/plague.webp';

export default {
  id: 'plague',
  ...GAME_WORDS.plague,
  picture,
  order: 1,
  hasDaily: true,
  load: () => import('../../../games/plague'),
  loadProgress: () => import('../../../games/plague/progress'),
} satisfies CatalogEntry;
