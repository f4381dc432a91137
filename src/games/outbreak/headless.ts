import type { Headless } from '../../engine/headless';
import { LARGEST_REPORTED_BOARD } from './data/limits';
import { boardOf } from './rules/field';
import type { Command, Setup } from './rules/input';
import type { State } from './rules/state';
import { wordedRules } from './words';

const headless: Headless<Setup, State, Command> = {
  rules: wordedRules,
  bots: {},
  report: ({ people, zombies, toll, field }) => ({
    people,
    zombies,
    ...toll,
    ...(field.cells.length <= LARGEST_REPORTED_BOARD && { board: boardOf(field) }),
  }),
};

export default headless;
