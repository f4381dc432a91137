import type { CatalogEntry } from '../entry';
import picture from '../pictures/outbreak.webp';

export default {
  id: 'outbreak',
  title: 'Outbreak',
  line: 'A zombie sandbox, from one street to a whole city. Change the odds and watch.',
  picture,
  order: 4,
  load: () => import('../../../games/outbreak'),
} satisfies CatalogEntry;
