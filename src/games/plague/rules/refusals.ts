export type Refusal =
  | { type: 'over' | 'bubbleGone' }
  | { type: 'unknownTrait' | 'otherPathogen' | 'alreadyOwned' | 'notOwned'; trait: string }
  | { type: 'needsAll' | 'needsOne' | 'supports'; trait: string; others: string[] }
  | { type: 'tooDear' | 'feeTooDear'; trait: string; cost: number; dna: number };
