import type { Effects } from './effects';

export const PATHOGEN_IDS = [
  'bacteria',
  'virus',
  'fungus',
  'parasite',
  'prion',
  'nanite',
  'engineered',
  'zombie',
  'worm',
] as const;
export type PathogenId = (typeof PATHOGEN_IDS)[number];

export interface Pathogen {
  effects: Effects;
  /** DNA that a sale costs, in place of a refund. */
  devolveFee?: number;
  /** Research starts on the first day. */
  isHunted?: boolean;
  /** Multiplies the odds of its carriers. */
  carried?: number;
  /** It wins by ruling everyone, where the others must kill. */
  takesMinds?: boolean;
}

export const pathogensIn = ({ pathogens }: { pathogens: Record<string, Pathogen> }) =>
  PATHOGEN_IDS.filter((id) => id in pathogens);
