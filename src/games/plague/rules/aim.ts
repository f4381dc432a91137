import type { PlayId } from '../data/mechanics';

export type Gate = 'air' | 'sea' | 'land';

export type OddsFactor = {
  type:
    | 'route'
    | 'detour'
    | 'closed'
    | 'checked'
    | 'fewCases'
    | 'alarm'
    | 'doctors'
    | 'heardBefore'
    | 'insiders'
    | 'bunker'
    | 'guarded'
    | 'cunning';
  value: number;
};

/** A play pointed at a country: what it would do, and how likely that is. */
export interface Aim {
  play: PlayId;
  country: number;
  odds: number;
  /** They multiply to the odds, within the best and worst that a play can have. */
  factors: OddsFactor[];
  /** The people that it infects. */
  cases: number;
  route?: { from: number; way: Gate };
}
