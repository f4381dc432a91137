import type { WordedRules } from '../../../engine/rules';
import { CITIES } from '../data/cities';
import { EVENTS } from '../data/events';
import { STRAIN_NAMES } from '../data/strains';
import { rules } from '../rules';
import type { Command, Setup } from '../rules/input';
import type { Refusal } from '../rules/refusal';
import { isClassic } from '../rules/selectors';
import type { State } from '../rules/state';

const nameOf = (city: string) => CITIES[city].name;

const headline = (state: State) =>
  `${isClassic(state) ? 'Classic' : `Standard, ${state.difficulty}`}, turn ${state.turn}`;

function refusal(why: Refusal): string {
  switch (why.type) {
    case 'over':
      return 'The game is over.';
    case 'notClassic':
      return 'The classic rules have only treat, travel, research and end turn.';
    case 'noActions':
      return 'No actions are left. End the turn.';
    case 'nothingToUndo':
      return 'There is nothing to undo this turn.';
    case 'noSuchCity':
      return `There is no city "${why.city}" on this map.`;
    case 'alreadyThere':
      return `You are already in ${nameOf(why.city)}.`;
    case 'notLinked':
      return `${nameOf(why.to)} is not linked to ${nameOf(why.from)}.`;
    case 'noLab':
      return `Research needs a lab, and ${nameOf(why.city)} has none.`;
    case 'hasLab':
      return `${nameOf(why.city)} already has a lab.`;
    case 'nothingToClear':
      return `${nameOf(why.city)} has no disease to clear.`;
    case 'nothingToTreat':
      return `${nameOf(why.city)} has no ${why.strain ? STRAIN_NAMES[why.strain] : 'disease'} to treat.`;
    case 'alreadyCured':
      return `${STRAIN_NAMES[why.strain]} is already cured.`;
    case 'tooFewSamples':
      return `Research needs ${why.needed} samples of ${why.strain ? STRAIN_NAMES[why.strain] : 'one strain'}. Treating collects them.`;
    case 'tooPoor':
      return `A ${why.purchase} costs ${why.price} in funds, and the team has ${why.funds}.`;
    case 'eventUsed':
      return `${EVENTS[why.event].name} has been used.`;
    case 'eventNeedsCity':
      return `${EVENTS[why.event].name} needs a city on this map.`;
  }
}

export const wordedRules: WordedRules<Setup, State, Command> = {
  ...rules,
  words: { headline, refusal },
};
