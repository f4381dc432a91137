import type { Modifiers } from './modifiers';
import type { Line } from './traits';

export interface WorldEvent {
  id: string;
  /** The state of the world in which it can come up by chance. */
  when:
    | 'never'
    | 'always'
    | 'calm'
    | 'open'
    | 'hidden'
    | 'known'
    | 'research'
    | 'advanced'
    | 'deadly'
    | 'closed'
    | 'holdouts';
  /** The whole world, a continent, or one country of some kind. */
  where: 'world' | 'region' | 'any' | 'rich' | 'large' | 'infected' | 'healthy' | 'closed';
  /** Announced this many days ahead, so that the player can plan. */
  warningDays?: number;
  lasting?: { days: number; modifiers: Partial<Modifiers> };
  /** A campaign multiplies one line's effects by `factor`, or by `countered` while its counter is owned. */
  campaign?: { line: Line; factor: number; counter: string; countered: number };
  /** It draws a crowd, which makes a gathering there larger. */
  isCrowded?: boolean;
  once?: {
    cure?: number;
    dna?: number;
    /** Visitors bring the disease, if enough of the world has it. */
    infects?: boolean;
    /** The government drops every measure. */
    reopens?: boolean;
  };
}
