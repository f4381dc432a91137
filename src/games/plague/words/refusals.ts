import type { Refusal } from '../rules/refusals';
import { listOf } from './sentences';
import { traitName } from './traits';

export function refusalText(refusal: Refusal): string {
  switch (refusal.type) {
    case 'over':
      return 'The game is over.';
    case 'bubbleGone':
      return 'That bubble has gone.';
    case 'unknownTrait':
      return `There is no trait called "${refusal.trait}".`;
    case 'otherPathogen':
      return `${traitName(refusal.trait)} belongs to another pathogen.`;
    case 'alreadyOwned':
      return `You already have ${traitName(refusal.trait)}.`;
    case 'notOwned':
      return `You do not have ${traitName(refusal.trait)}.`;
    case 'needsAll':
    case 'needsOne': {
      const missing = listOf(
        refusal.others.map(traitName),
        refusal.type === 'needsAll' ? 'and' : 'or',
      );
      return `${traitName(refusal.trait)} is locked. Evolve ${missing} first.`;
    }
    case 'supports':
      return `${traitName(refusal.trait)} supports other traits. Sell ${listOf(refusal.others.map(traitName))} first.`;
    case 'tooDear':
      return `${traitName(refusal.trait)} costs ${refusal.cost} DNA, and you have ${refusal.dna}.`;
    case 'feeTooDear':
      return `Removing ${traitName(refusal.trait)} costs ${refusal.cost} DNA, and you have ${refusal.dna}.`;
  }
}
