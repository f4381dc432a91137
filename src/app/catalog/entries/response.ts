import type { CatalogEntry } from '../entry';
import picture from '../pictures/response.webp';

export default {
  id: 'response',
  title: 'Response',
  line: 'The other side. Treat cities, build labs and find the cure, alone or as a team.',
  picture,
  order: 3,
  hasDaily: true,
  load: () => import('../../../games/response'),
} satisfies CatalogEntry;
