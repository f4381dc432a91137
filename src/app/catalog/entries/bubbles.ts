import type { CatalogEntry } from '../entry';
import picture from '../pictures/bubbles.webp';

export default {
  id: 'bubbles',
  title: 'Bubbles',
  line: 'Clear the culture dish with chain reactions, or design your own.',
  picture,
  order: 6,
  hasDaily: true,
  load: () => import('../../../games/bubbles'),
} satisfies CatalogEntry;
