import type { PlayId } from '../data/mechanics';

export type Refusal =
  | { type: 'over' | 'bubbleGone' | 'notInEdition' | 'nothingToRelease' | 'notOffered' }
  | {
      type: 'noCases' | 'hasCases' | 'nobodyHealthy' | 'noLab' | 'alreadySabotaged' | 'notAlarmed';
      country: number;
    }
  | { type: 'noTarget'; play: PlayId }
  | { type: 'notReady'; play: PlayId; days: number }
  | { type: 'playTooDear'; play: PlayId; cost: number; dna: number }
  | { type: 'unknownTrait' | 'otherPathogen' | 'alreadyOwned' | 'notOwned'; trait: string }
  | { type: 'needsAll' | 'needsOne' | 'supports'; trait: string; others: string[] }
  | { type: 'tooDear' | 'feeTooDear'; trait: string; cost: number; dna: number };
