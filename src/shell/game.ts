import type { ComponentType, ReactNode } from 'react';
import type { Random } from '../engine/dice';
import type { Mark, WordedRules } from '../engine/rules';
import type { Run } from '../engine/run';
import type { Envelope, Format } from '../formats/files';
import type { Path } from '../formats/runEncoder';
import type { PlainMessage } from '../language/messages';

/** How far a player has come in a game, for Home. */
export interface Progress {
  facts: string[];
  /** From 0 to 1. */
  share: number;
  /** The `query` sets up the game's start screen for it. */
  goal?: { text: string; query?: string };
}

/** A game with its screens: the default export of its `index.ts`. */
export interface Game<Setup = unknown, State = unknown, Command = unknown> {
  title: PlainMessage;
  rules: WordedRules<Setup, State, Command>;
  /** Milliseconds a tick at normal speed. Turn-based games have none. */
  tickMs?: number;
  /** Chooses a setup. Without one, a new game starts at once, on the defaults. */
  Start?: ComponentType;
  GameScreen: ComponentType;
  /**
   * Draws a past moment. A `Board` is given that moment's state, found by replaying. A `TimeLapse`
   * is given the last state and reads its recorded history, so it need not wait for a replay.
   */
  replay:
    | { Board(props: { state: State }): ReactNode }
    | { TimeLapse(props: { state: State; tick: number }): ReactNode };
  /** What a link's setup asks of the player, shown before they accept it. */
  Brief?(props: { setup: Setup }): ReactNode;
  /** Opens a link of the kind `duel`, for a game that is played by link. */
  DuelLink?(props: { envelope: Envelope }): ReactNode;
  /** For a game whose ticks are days, and whose bots can judge a run. */
  teaching?: {
    /** A worker that exposes a `Coach`. */
    startCoach(): Worker;
    /** A command of a run that ended in `state`, in a few words. A chore has none. */
    describe(command: Command, state: State): string | undefined;
    /** How a daily challenge begins, in a sentence or two. */
    brief(state: State): string;
  };
  /** A PNG of a run, which Share offers to save. */
  pictureOf?(state: State): Promise<Blob>;
  /** The rules and keys, shown by `?`. */
  Help: ComponentType;
  /** The game's own part of the settings dialog. */
  Settings?: ComponentType;
  /** Everything but runs that the game stores: records, levels, scenarios, options. */
  formats?: Format[];
  /** The setup of a daily challenge, from dice that the date has seeded. */
  dailySetup?(random: Random): unknown;
  /** Drops what makes sense only on this device. It must not change how the run plays. */
  setupToShare?(setup: Setup): Setup;
  /** The next command that the player has left to the game. Asked after each tick until none. */
  upkeep?(state: State): Command | undefined;
  /** Called once as a run ends. A run with marks must set no record. */
  onFinish?(run: Run<Setup, State, Command>, marks: Mark[]): void;
  /** Whether it asks before a new game replaces work. If so, the shell keeps no copy of that. */
  asksBeforeReplacing?: boolean;
  /** True for a state too large to save every few seconds. It is saved when the clock stops. */
  isHeavy?(state: State): boolean;
  /**
   * Lists in a run, besides its log, that grow for as long as it lasts. An autosave checks only their
   * newest members, so the state's schema must accept any such ending in place of the whole.
   */
  growingLists?: Path[];
}
