import type { WordedRules } from '../../../engine/rules';
import { rules } from '../rules';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { refusalText } from './refusals';

export const wordedRules = {
  ...rules,
  words: {
    headline: ({ disease, world }) => `${disease.name}, day ${world.day}`,
    refusal: refusalText,
  },
} satisfies WordedRules<Setup, State, Command>;
