import type { Headless } from '../../engine/headless';
import { solver } from './bots/solver';
import { writeBoard } from './rules/notation';
import type { Command, Setup, State } from './rules/schemas';
import { wordedRules } from './words';

export default {
  rules: wordedRules,
  bots: { solver },
  report: (state) => ({
    board: writeBoard(state),
    moves: state.position.moves,
    ...(state.par !== null && { par: state.par }),
  }),
} satisfies Headless<Setup, State, Command>;
