import * as v from 'valibot';
import { sum } from '../../../engine/numbers';
import { wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import type { Disease } from './diseases';

export const QUALITIES = ['spread', 'harm', 'stealth', 'speed', 'change'] as const;
export const MOST_POINTS = 5;
export const BUDGET = 12;

const points = wholeNumber(0, MOST_POINTS);

export const pointsSpent = (design: Record<string, number>) => sum(Object.values(design));

export const designSchema = v.pipe(
  v.strictObject({ spread: points, harm: points, stealth: points, speed: points, change: points }),
  v.check((design) => pointsSpent(design) <= BUDGET, diagnosis('overspent', { points: BUDGET })),
);
export type Design = v.InferOutput<typeof designSchema>;

const FATALITY = [0.001, 0.003, 0.007, 0.015, 0.035, 0.08];

export const diseaseFrom = ({ spread, harm, stealth, speed, change }: Design): Disease => ({
  r0: 1.6 + 0.4 * spread,
  latentDays: 6.5 - speed,
  infectiousDays: 6 - 0.6 * speed,
  fatality: FATALITY[harm],
  stealth: 0.05 + 0.15 * stealth,
  visible: 0.95 - 0.14 * stealth,
  dispersion: 0.5,
  seasonality: 0.12,
  waning: 0.3 * change,
  mutability: 0.8 * change,
  immune: 0,
});
