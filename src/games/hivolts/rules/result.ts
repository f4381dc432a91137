import type { Mark, Status, Summary } from '../../../engine/rules';
import { SCORE } from '../data/balance';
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

/** Of two wins with the same stars, the shorter scores more. */
function scoreOf(state: State): number {
  const { position, opening } = state;
  const zapped = opening.mhos.length - position.mhos.length;
  const speed = isWon(position) ? Math.max(0, SCORE.speed - position.moves) : 0;
  return zapped * SCORE.mho + starsOf(state) * SCORE.star + speed;
}

export function summarise(state: State): Summary {
  const marks: Mark[] = [];
  if (state.hinted) marks.push('hinted');
  if (state.undone) marks.push('rewound');
  return { status: statusOf(state), score: scoreOf(state), marks };
}
