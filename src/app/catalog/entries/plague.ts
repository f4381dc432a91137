import type { CatalogEntry } from '../entry';
import picture from '../pictures/plague.webp';

export default {
  id: 'plague',
  title: 'Plague',
  line: 'Design a disease, mutate it, and race the cure across the real world.',
  picture,
  order: 1,
  hasDaily: true,
  load: () => import('../../../games/plague'),
} satisfies CatalogEntry;
