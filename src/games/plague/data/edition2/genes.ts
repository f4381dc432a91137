import type { Gene } from '../mechanics';

export const GENES: Gene[] = [];
