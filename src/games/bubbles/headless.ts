import type { Headless } from '../../engine/headless';
import { solver } from './bots/solver';
import { writeBoard } from './rules/notation';
import type { Command, Setup, State } from './rules/schemas';
import { wordedRules } from './words';

export default {
  rules: wordedRules,
  bots: { solver },
  report: ({ grid, points, magazine, lostTo }) => ({
    board: writeBoard(grid),
    points,
    fired: magazine.fired,
    next: magazine.waiting.join(''),
    lostTo,
  }),
  isBusy: ({ flying }) => flying.length > 0,
} satisfies Headless<Setup, State, Command>;
