import type { Entry } from './entry';

export const CATALOG = Object.values(
  import.meta.glob<Entry>('./entries/*.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);
