import type { CatalogEntry } from './entry';

export const CATALOG = Object.values(
  import.meta.glob<CatalogEntry>('./entries/*.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);
