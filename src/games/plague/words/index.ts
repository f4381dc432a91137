import type { WordedRules } from '../../../engine/rules';
import { rules } from '../rules';
import type { Command } from '../rules/core/command';
import type { Setup } from '../rules/core/setup';
import type { State } from '../rules/core/state';
import { diseaseTerm } from './name';
import { refusalText } from './refusals';

export const wordedRules = {
  ...rules,
  words: {
    headline: ({ disease, world }) => ({
      id: 'namedDay',
      values: { name: diseaseTerm(disease.name), day: world.day },
    }),
    refusal: refusalText,
  },
} satisfies WordedRules<Setup, State, Command>;
