import type { WordedRules } from '../../../engine/rules';
import { rules } from '../rules';
import type { Refusal } from '../rules/edit';
import type { Command, Setup } from '../rules/input';
import { CROWDED } from '../rules/settings';
import type { State } from '../rules/state';

const headline = ({ turn, people, zombies }: State) =>
  `Turn ${turn}: ${people} living, ${zombies} undead`;

function refusal(why: Refusal): string {
  switch (why.type) {
    case 'crowded':
      return `Too crowded: ${CROWDED}.`;
    case 'outside':
      return `That is outside the ${why.width}×${why.height} field.`;
  }
}

export const wordedRules: WordedRules<Setup, State, Command> = {
  ...rules,
  words: { headline, refusal },
};
