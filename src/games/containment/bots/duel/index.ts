import * as v from 'valibot';
import type { Bot } from '../../../../engine/bot';
import { randomFrom, type Random } from '../../../../engine/dice';
import { STRENGTHS, type Seat } from '../../data/duel';
import { isDuel, seatsToMove, type Duel } from '../../rules/duel/rounds';
import { viewOf } from '../../rules/duel/view';
import type { Command } from '../../rules/setup';
import type { State } from '../../rules/state';
import { agencySteps } from './agency';
import { diseaseMoves } from './disease';

const levelSchema = v.optional(v.picklist(['idle', ...STRENGTHS]));
export const seatedSchema = v.strictObject({ agency: levelSchema, disease: levelSchema });
type Level = NonNullable<v.InferOutput<typeof levelSchema>>;

/** A seat's turn, as steps that each see the duel after the commands of those before. */
export type Turn = (random: Random) => ((state: Duel) => Command[])[];

export const turnOf =
  (seat: Seat, level: Level): Turn =>
  (random) => {
    if (seat === 'agency') {
      const steps = level === 'idle' ? [] : agencySteps(level, random);
      return steps.map((step) => (state) => step(viewOf(state, 'agency'), []));
    }
    if (level === 'idle') return [({ duel }) => (duel.isDesigned ? [] : [{ type: 'design' }])];
    return [(state) => diseaseMoves(viewOf(state, 'disease'), level, random)];
  };

/** Takes a seat's turn and commits it. Its dice are its own, so that neither seat can change the other's. */
export function* commandsOf(
  seat: Seat,
  turn: Turn,
  seed: string,
  now: () => Duel,
): Generator<Command> {
  const { day, duel } = now();
  for (const step of turn(randomFrom(`${seed}\n${seat}\n${day}\n${duel.isDesigned}`)))
    for (const command of step(now())) yield { ...command, seat };
  if (duel.isDesigned) yield { type: 'commit', seat };
}

/** Plays each seat that it is given a turn for, and stops when another is to move. */
export const withTurns =
  (turns: Partial<Record<Seat, Turn>>): Bot<State, Command> =>
  (random) => {
    const seed = String(random.next());
    let latest: Duel;
    let commands: Iterator<Command> | undefined;
    return (state) => {
      if (!isDuel(state)) return undefined;
      latest = state;
      const next = commands?.next();
      if (next && !next.done) return next.value;
      const seat = seatsToMove(state).find((it) => turns[it]);
      const turn = seat && turns[seat];
      commands = turn && commandsOf(seat, turn, seed, () => latest);
      return commands?.next().value;
    };
  };

export const inBothSeats = ({ agency, disease }: v.InferOutput<typeof seatedSchema>) =>
  withTurns({
    agency: agency && turnOf('agency', agency),
    disease: disease && turnOf('disease', disease),
  });
