import type { Headless } from '../../engine/headless';
import { solver } from './bots/solver';
import { rules } from './rules';
import { writeBoard } from './rules/notation';
import type { Command, Setup, State } from './rules/schemas';

export default {
  rules,
  bots: { solver },
  report: (state) => ({
    board: writeBoard(state),
    moves: state.position.moves,
    ...(state.par !== null && { par: state.par }),
  }),
} satisfies Headless<Setup, State, Command>;
