import { DNA, ROUNDS } from '../../data/duel';
import { withLandings } from './moves';
import { withRival, type Duel } from './rounds';
import type { Rival } from './schema';
import { sightOf } from './sight';

/** The floor is most of it, so that a disease that is being beaten can still fight. */
export const dnaIncomeOf = ({ infected }: Rival['sight']) =>
  Math.min(
    DNA.mostIncome,
    DNA.income + Math.floor(infected.filter(Boolean).length / DNA.countriesForOne),
  );

/** A day of a duel: moves land, and on the month's last day the next round opens. */
export function withDuelDay(before: Duel): Duel {
  const state = withLandings(before);
  if (state.day % ROUNDS.days !== 0) return state;
  const sight = sightOf(state);
  const opened = { ...state, duel: { ...state.duel, committed: [] } };
  return withRival(opened, { sight, dna: state.truth.rival.dna + dnaIncomeOf(sight) });
}

export const isSafe = ({ day }: Duel) => day < ROUNDS.safe * ROUNDS.days;

/** It is not stamped out while a carrier is on the way. */
export const hasCarrierOut = ({ truth }: Duel) =>
  truth.rival.moves.some(
    ({ type, isBluff, outcome }) => type === 'carrier' && !isBluff && !outcome,
  );
