import { ROUNDS, SEATS, type Seat } from '../../data/duel';
import type { State } from '../state';
import type { Storied } from '../story/plot';
import type { Move, Rival } from './schema';

export type Duel = Storied & { duel: NonNullable<State['duel']>; truth: { rival: Rival } };
export const isDuel = (state: State): state is Duel => state.duel !== null;

type Timed = Pick<State, 'day' | 'duel' | 'ending'>;

/** The round that is being planned or played, from 1. */
export const roundOf = ({ day }: Pick<State, 'day'>) => 1 + Math.floor(day / ROUNDS.days);

/** The months that have been played, in whole or in part. */
export const roundsPlayed = ({ day }: Pick<State, 'day'>) => Math.ceil(day / ROUNDS.days);

export const landingOf = ({ round }: Pick<Move, 'round'>) => round * ROUNDS.days + ROUNDS.landsOn;

/** The seats that may move now. The disease designs itself before the agency has anything to see. */
export function seatsToMove({ duel, ending }: Timed): Seat[] {
  if (!duel || ending) return [];
  return duel.isDesigned ? SEATS.filter((seat) => !duel.committed.includes(seat)) : ['disease'];
}

export const isWaiting = (state: Timed) => seatsToMove(state).length > 0;

export const withRival = (state: Duel, change: Partial<Rival>): Duel => ({
  ...state,
  truth: { ...state.truth, rival: { ...state.truth.rival, ...change } },
});
