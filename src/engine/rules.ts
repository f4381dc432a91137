import type { GenericSchema } from 'valibot';
import type { RunHeadline } from '../language/headlines';
import type { Dice } from './dice';

export type Status = 'playing' | 'won' | 'lost';

/** Help that a run had, or that it came from someone else's file. A marked run sets no record. */
export const MARKS = ['cheated', 'hinted', 'rewound', 'imported'] as const;
export type Mark = (typeof MARKS)[number];

export interface Summary {
  status: Status;
  /** Higher is better. */
  score: number;
  marks?: Mark[];
}

/** Why a command is not allowed: an id, and whatever values its sentence needs. */
export interface Refusal {
  type: string;
}

export type Verdict<State, R extends Refusal = Refusal, Outcome = unknown, Command = unknown> =
  | {
      state: State;
      /** What happened, for a screen that must say more than the new state shows. */
      outcome?: Outcome;
      /** What the log holds in place of a command that left a choice to the rules. */
      resolved?: Command;
    }
  | { refused: R };

/** Turns the data of one format version into that of the next. */
export type Migration = (data: unknown) => unknown;

/** All that the shell needs to run, save and replay a game. Every member is pure. */
export interface Rules<Setup = unknown, State = unknown, Command = unknown> {
  id: string;
  schemas: {
    /** Fills in defaults, so `{}` is a setup. Parsing its own output changes nothing. */
    setup: GenericSchema<unknown, Setup>;
    command: GenericSchema<unknown, Command>;
    /** The shape and the game's own invariants. */
    state: GenericSchema<unknown, State>;
  };
  /** Appended to when the shape of a saved run changes. */
  migrations?: Migration[];
  start(setup: Setup, dice: Dice): State;
  apply(state: State, command: Command, dice: Dice): Verdict<State>;
  /** Turn-based games have none. */
  tick?(state: State, dice: Dice): State;
  /** True while the clock must stand until someone has moved. */
  isWaiting?(state: State): boolean;
  summary(state: State): Summary;
  /** The simulated figures, which are all that a hash covers. By default, the whole state. */
  figures?(state: State): unknown;
  /** True for a setup, not yet checked, that asks for rules which this version does not have. */
  isTooNew?(setup: unknown): boolean;
}

/** A game's sentences, kept apart from its rules so that rewording changes no run. */
export interface Wording<State> {
  /** Where the run stands, in one line: "Grey Lung, day 214". */
  headline(state: State): RunHeadline;
  refusal(refusal: Refusal): string;
}

export interface WordedRules<Setup = unknown, State = unknown, Command = unknown> extends Rules<
  Setup,
  State,
  Command
> {
  words: Wording<State>;
}
