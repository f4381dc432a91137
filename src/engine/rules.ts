import type { GenericSchema } from 'valibot';
import type { Dice } from './dice';

export type Status = 'playing' | 'won' | 'lost';

/** Help that a run had. A marked run sets no record. */
export type Mark = 'cheated' | 'hinted' | 'rewound';

export interface Summary {
  status: Status;
  /** Where the run stands, in one line: "Grey Lung, day 214". */
  headline: string;
  /** Higher is better. */
  score: number;
  marks?: Mark[];
}

export type Verdict<State> = { state: State } | { refused: string };

/** Turns the data of one format version into that of the next. */
export type Migration = (data: unknown) => unknown;

/** All that the shell needs to run, save and replay a game. Every member is pure. */
export interface Rules<Setup = unknown, State = unknown, Command = unknown> {
  id: string;
  /** Raised when a formula changes, so that old commands would play out differently. */
  version: number;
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
  summary(state: State): Summary;
}
