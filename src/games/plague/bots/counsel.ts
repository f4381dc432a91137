import type { Counsel } from '../../../engine/hindsight';
import type { Command } from '../rules/core/command';
import type { State } from '../rules/core/state';
import { BOTS } from '.';

const CHORES = ['pop', 'release', 'cheat'];

export const counsel: Counsel<State, Command> = {
  kindOf: ({ type }) => (CHORES.includes(type) ? undefined : type),
  chores: {
    isOne: ({ type }) => type === 'pop',
    next: ({ disease: { bubbles } }) => bubbles[0] && { type: 'pop', bubble: bubbles[0].id },
  },
  bots: [BOTS.adaptive, BOTS.stealth, BOTS.wave, BOTS.loud],
};
