import { COUNTRY_IDS, indexOfCountry } from '../../../../world/countries';
import { MOVES, type Seat } from '../../data/duel';
import type { Command, DuelCommand } from '../setup';
import { start } from '../start';
import { diceOn } from '../story/plot';
import { withMove, type Wish } from './moves';
import { roundOf, seatsToMove, withRival, type Duel } from './rounds';

type MoveCommand = Exclude<DuelCommand, { type: 'design' | 'commit' }>;

const DISEASES_OWN: string[] = [...MOVES, 'design'];

/** Why a seat may not give a command now, if it may not. */
export function outOfTurn(state: Duel, { seat, type }: Command) {
  const owner: Seat = DISEASES_OWN.includes(type) ? 'disease' : 'agency';
  if (!seat || (type !== 'commit' && seat !== owner)) return { type: 'wrongSeat' as const };
  if (state.duel.isDesigned === (type === 'design'))
    return { type: state.duel.isDesigned ? ('designed' as const) : ('undesigned' as const) };
  return seatsToMove(state).includes(seat) ? undefined : { type: 'committed' as const };
}

export const wishOf = (command: MoveCommand): Wish => ({
  type: command.type,
  country: indexOfCountry(command.country),
  trait: command.type === 'mutate' ? command.trait : null,
  isBluff: command.bluff ?? false,
});

export function applyInDuel(state: Duel, command: DuelCommand) {
  const { duel, difficulty, name, truth } = state;
  switch (command.type) {
    case 'commit':
      return {
        state: { ...state, duel: { ...duel, committed: [...duel.committed, command.seat] } },
      };
    case 'design': {
      const { origin, kind } = command;
      const setup = {
        edition: state.agency.edition,
        difficulty,
        sandbox: false,
        duel: true,
        origin,
      };
      const begun = start(setup, diceOn(truth.plot, 0), { kind });
      return { state: { ...begun, name, duel: { ...duel, isDesigned: true } } };
    }
    default: {
      const made = withMove(truth.rival, roundOf(state), wishOf(command));
      return made.rival ? { state: withRival(state, made.rival) } : { refused: made.refused };
    }
  }
}

export function commandOf({ type, country, trait, isBluff }: Wish): MoveCommand {
  const aimed = { country: COUNTRY_IDS[country], ...(isBluff && { bluff: true }) };
  return type === 'mutate' ? { type, trait: trait ?? 'spread', ...aimed } : { type, ...aimed };
}
