import type { Refusal as AnyRefusal, WordedRules } from '../../../engine/rules';
import { COUNTRIES, nameInText } from '../../../world/countries';
import { rules } from '../rules';
import type { Refusal } from '../rules/apply';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { DISEASE_WORDS } from './diseases';

function refusalText(given: AnyRefusal): string {
  const refusal = given as Refusal;
  switch (refusal.type) {
    case 'over':
      return 'This game is over.';
    case 'textbook':
      return 'A textbook run takes no orders.';
    case 'noTeam':
      return 'You have no such team.';
    case 'noDilemma':
      return 'Nothing is waiting for an answer.';
    case 'noShortCut':
      return 'This stage has no short cut left.';
    case 'unfunded':
      return 'Fund the vaccine before you hurry it.';
    case 'alreadyThere':
      return `That team is already posted to ${nameInText(refusal.country)}.`;
    case 'tooDear':
      return `That takes ${refusal.price} funds, which you do not have.`;
  }
}

export const titleOf = ({ name, real, origin }: Pick<State, 'name' | 'real' | 'origin'>) =>
  name ?? (real ? DISEASE_WORDS[real].name : `Outbreak from ${COUNTRIES[origin].name}`);

export const wordedRules = {
  ...rules,
  words: { headline: (state) => `${titleOf(state)}, day ${state.day}`, refusal: refusalText },
} satisfies WordedRules<Setup, State, Command>;
