import { createAction } from '@reduxjs/toolkit';
import type { Dice } from '../../../engine/dice';
import type { Aim } from './aim';
import type { Bubble, State } from './state';

/** What a slice may read while it answers an action. */
export interface Moment {
  before: State;
  /** With the answers of the slices ahead of this one. */
  now: State;
  dice: Dice;
}

const happened = <Facts = undefined>(type: string) =>
  createAction(`plague/${type}`, (payload: Facts, meta: Moment) => ({ payload, meta }));

export type Action<Facts> = ReturnType<typeof happened<Facts>>;

export interface Gain {
  trait: string;
  kind: 'evolved' | 'mutated' | 'recombined';
}

export const dayPassed = happened('dayPassed');
export const traitGained = happened<Gain>('traitGained');
export const traitSold = happened<string>('traitSold');
export const bubblePopped = happened<Bubble>('bubblePopped');
export const cheatUsed = happened('cheatUsed');
export const variantPlaced = happened<number>('variantPlaced');
export const playMade = happened<Aim & { succeeded: boolean }>('playMade');
export const adapted = happened<string>('adapted');
