import type { CatalogEntry } from '../entry';
import picture from '../pictures/hivolts.webp';

export default {
  id: 'hivolts',
  title: 'Hivolts',
  line: 'Twelve mhos want you. Lure them into the electric fences.',
  picture,
  order: 5,
  hasDaily: true,
  load: () => import('../../../games/hivolts'),
} satisfies CatalogEntry;
