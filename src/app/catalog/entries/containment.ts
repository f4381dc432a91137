import type { CatalogEntry } from '../entry';
import picture from '../pictures/containment.webp';

export default {
  id: 'containment',
  title: 'Containment',
  line: 'Run the world’s health agency against a disease that nobody understands yet.',
  picture,
  order: 2,
  hasDaily: true,
  load: () => import('../../../games/containment'),
} satisfies CatalogEntry;
