import type { Position } from './maths';

/** Canals and straits too narrow for the water grid, each traced along its middle. */
// prettier-ignore
export const STRAITS: Record<string, Position[]> = {
  suez: [[32.35, 31.6], [32.35, 30.4], [32.55, 29.9], [32.9, 28.9], [33.8, 27.7]],
  panama: [[-79.95, 9.6], [-79.9, 9.2], [-79.55, 8.9], [-79.4, 8.6]],
  bosporus: [[29.15, 41.45], [29, 41], [28.8, 40.8], [27.3, 40.6]],
  dardanelles: [[27.3, 40.6], [26.7, 40.4], [26.35, 40.1], [25.9, 39.95]],
  gibraltar: [[-6.2, 35.9], [-5, 35.98]],
  oresund: [[12.4, 56.3], [12.65, 56], [12.8, 55.6], [12.7, 55.2]],
  babElMandeb: [[43, 13.1], [43.35, 12.55], [43.7, 12.2]],
  aqaba: [[34.95, 29.45], [34.65, 28.6], [34.4, 27.8]],
  singapore: [[103.2, 1.3], [103.8, 1.15], [104.6, 1.35]],
  tokyoBay: [[139.9, 35.55], [139.7, 35.3], [139.7, 34.9]],
};
