import type { ComponentType } from 'react';
import type { Format } from '../engine/files';
import type { Mark, Rules } from '../engine/rules';
import type { Run } from '../engine/run';

/** A game with its screens: the default export of its `index.ts`. */
export interface Game<Setup = unknown, State = unknown, Command = unknown> {
  title: string;
  rules: Rules<Setup, State, Command>;
  /** Milliseconds a tick at normal speed. Turn-based games have none. */
  tickMs?: number;
  /** Chooses a setup. Without one, a new game starts at once, on the defaults. */
  Start?: ComponentType;
  Play: ComponentType;
  /** The rules and keys, shown by `?`. */
  Help: ComponentType;
  /** The game's own part of the settings dialog. */
  Settings?: ComponentType;
  /** Everything but runs that the game stores: records, levels, scenarios, options. */
  formats?: Format[];
  /** Called once as a run ends. A run with marks must set no record. */
  onFinish?(run: Run<Setup, State, Command>, marks: Mark[]): void;
  /** True for a state too large to save every few seconds. It is saved when the clock stops. */
  isHeavy?(state: State): boolean;
}
