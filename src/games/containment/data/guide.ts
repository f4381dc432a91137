import type { Levels, Threshold } from './orders';

/** What the first game's guide drafts for each level of cases, in the order that it asks. */
export const GUIDED_POLICY: [above: Threshold, levels: Partial<Levels>][] = [
  [0, { tracing: 3, distancing: 2 }],
  [10, { tracing: 3, distancing: 3 }],
];
