import { ROUNDS } from '../../data/duel';
import type { Clue } from '../../rules/duel/moves';
import { landingOf } from '../../rules/duel/rounds';
import type { Known } from '../../rules/known';

export const pendingClues = ({ clues, ending }: Known) =>
  ending ? [] : clues.filter(({ outcome }) => !outcome);

export const isGuarded = ({ agency }: Known, clue: Clue) =>
  agency.teams.some(({ to, arrives }) => to === clue.country && arrives <= landingOf(clue));

/** A move, or its clue, as a countdown on the map. */
export const deadlineOf = ({ round, country }: Pick<Clue, 'round' | 'country'>) => ({
  id: `${round} ${country}`,
  country,
  day: (round - 1) * ROUNDS.days,
  due: landingOf({ round }),
});
