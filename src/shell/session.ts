import { createContext, useContext } from 'react';
import type { Run } from '../engine/run';
import type { Game } from './game';

/** What the shell offers to the open game's screens. */
export interface Session {
  game: Game;
  /** Begins a run. The setup may be partial: the game's schema fills it in. */
  start(setup: unknown, seed?: string): void;
  /** Shows the start screen. The run in progress stays until another begins. */
  newGame(): void;
  /** The same, with the choices of that run already made. */
  newGameLikeThis(): void;
  /** Those choices, for the start screen. */
  like?: unknown;
  /** Leaves the start screen for the run in progress, if there is one. */
  resume?: () => void;
  /** Part of a setup, from a link that leaves the rest to the start screen. */
  proposed?: unknown;
  /** Shows the run's timeline, to watch it or to rewind. */
  watch(): void;
  /** Shows the timeline of another run, such as a bot's. */
  show(run: Run): void;
  /** Plays on from another moment, and keeps the run as it was. */
  branchTo(branch: Run): void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A game screen was drawn outside its host.');
  return session;
}
