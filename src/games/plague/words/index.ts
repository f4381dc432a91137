import type { WordedRules } from '../../../engine/rules';
import { rules } from '../rules';
import type { Command } from '../rules/command';
import type { Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { refusalText } from './refusals';

export const wordedRules = {
  ...rules,
  words: {
    headline: ({ disease, world }) => `${disease.name}, day ${world.day}`,
    refusal: refusalText,
  },
} satisfies WordedRules<Setup, State, Command>;
