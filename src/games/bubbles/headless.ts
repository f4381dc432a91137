import type { Headless } from '../../engine/headless';
import { solver } from './bots/solver';
import { rules } from './rules';
import { writeBoard } from './rules/notation';
import type { Command, Setup, State } from './rules/schemas';

export default {
  rules,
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
