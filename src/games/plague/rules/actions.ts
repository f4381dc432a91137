import { createAction } from '@reduxjs/toolkit';
import type { Bubbling } from './model/bubbles';
import type { Story } from './model/newsroom';
import type { Arrival, Bubble, RecordedDay, State, World } from './state';

/** Things that have happened. Each is decided once, in full; then every slice takes its own part. */

export interface DayReport {
  day: number;
  world: Omit<World, 'difficulty' | 'scenario' | 'arrivals' | 'day'>;
  arrivals: Arrival[];
  cure: State['cure'];
  dna: number;
  drift: number;
  bubbling: Bubbling;
  stories: Story[];
  record: RecordedDay;
}

export interface Gain {
  day: number;
  trait: string;
  kind: 'evolved' | 'mutated';
  cost: number;
  refund: number;
  combos: string[];
  setback: number;
  clearsDrift: boolean;
  arrivals: Arrival[];
  /** The new look of the countries in `arrivals`, as history records it. */
  shades: number[];
  stories: Story[];
}

export const dayPassed = createAction<DayReport>('plague/dayPassed');
export const traitGained = createAction<Gain>('plague/traitGained');
export const traitSold = createAction<{ day: number; trait: string; refund: number }>(
  'plague/traitSold',
);
export const bubblePopped = createAction<Bubble>('plague/bubblePopped');
export const cheatUsed = createAction('plague/cheatUsed');
