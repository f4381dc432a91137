import type { WordedRules } from '../../../engine/rules';
import { rules, type Refusal } from '../rules';
import type { Command, Setup, State } from '../rules/schemas';

const headline = ({ position, opening }: State) =>
  `${position.mhos.length} of ${opening.mhos.length} mhos left, move ${position.moves}`;

function refusal(why: Refusal): string {
  switch (why.type) {
    case 'over':
      return 'The game is over.';
    case 'nothingToUndo':
      return 'There is no move to undo.';
  }
}

export const wordedRules: WordedRules<Setup, State, Command> = {
  ...rules,
  words: { headline, refusal },
};
