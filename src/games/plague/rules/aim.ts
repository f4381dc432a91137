import type { PlayId } from '../data/mechanics';
import type { PlannedEvent } from './state';
import type { Horde } from './zombie/state';

export type Gate = 'air' | 'sea' | 'land';

export type OddsFactor = {
  type:
    | 'route'
    | 'detour'
    | 'pathogen'
    | 'closed'
    | 'checked'
    | 'fewCases'
    | 'alarm'
    | 'doctors'
    | 'heardBefore'
    | 'insiders'
    | 'bunker'
    | 'guarded'
    | 'spotted'
    | 'bloc'
    | 'followers'
    | 'charm'
    | 'cunning';
  value: number;
};

/** A play pointed at a country: what it would do, and how likely that is. */
export interface Aim {
  play: PlayId;
  country: number;
  /** Which of its choices, where it offers any. */
  option: number;
  odds: number;
  /** They multiply to the odds, within the best and worst that a play can have. */
  factors: OddsFactor[];
  /** The people that it infects. */
  cases: number;
  route?: { from: number; way: Gate | 'spores' };
  /** It calls off the campaign or the task force that its country leads. */
  callsOff?: boolean;
  /** The rest are what only some pathogens' own plays do. */
  others?: { country: number; cases: number }[];
  deaths?: number;
  event?: PlannedEvent;
  trait?: string;
  wakesOn?: number;
  horde?: Horde;
}
