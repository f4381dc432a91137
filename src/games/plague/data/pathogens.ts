import type { Effects } from './effects';

export const PATHOGEN_IDS = [
  'bacteria',
  'virus',
  'fungus',
  'parasite',
  'prion',
  'nanite',
  'engineered',
] as const;
export type PathogenId = (typeof PATHOGEN_IDS)[number];

export interface Pathogen {
  effects: Effects;
  /** DNA that a sale costs, in place of a refund. */
  devolveFee?: number;
  /** Research starts on the first day. */
  isHunted?: boolean;
}
