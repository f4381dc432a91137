import type { Mark, Status, Summary } from '../../../engine/rules';
import { isWon } from './board';
import type { State } from './schemas';

export function statusOf({ position }: State): Status {
  if (position.fate) return 'lost';
  return isWon(position) ? 'won' : 'playing';
}

/** One for a win, two without hint or undo, three if it also met par with no jump. */
export function starsOf({ position, par, hinted, undone }: State): number {
  if (!isWon(position)) return 0;
  if (hinted || undone) return 1;
  return position.moves === par && position.jumps === 0 ? 3 : 2;
}

export function summarise(state: State): Summary {
  const { position, opening } = state;
  const marks: Mark[] = [];
  if (state.hinted) marks.push('hinted');
  if (state.undone) marks.push('rewound');
  return {
    status: statusOf(state),
    headline: `${position.mhos.length} of ${opening.mhos.length} mhos left, move ${position.moves}`,
    score: opening.mhos.length - position.mhos.length + starsOf(state),
    marks,
  };
}
