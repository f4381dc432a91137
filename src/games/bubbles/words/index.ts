import type { WordedRules } from '../../../engine/rules';
import { rules, type Refusal } from '../rules';
import { countColoured } from '../rules/grid';
import type { Command, Setup, State } from '../rules/schemas';

const headline = ({ magazine, grid }: State) =>
  `Shot ${magazine.fired}, ${countColoured(grid)} to clear`;

function refusal(why: Refusal): string {
  switch (why.type) {
    case 'over':
      return 'The level is over.';
    case 'tooWide':
      return `The cannon turns no further than ${why.widest}° either way.`;
    case 'tooManyInFlight':
      return 'Let a shot land first.';
  }
}

export const wordedRules: WordedRules<Setup, State, Command> = {
  ...rules,
  words: { headline, refusal },
};
