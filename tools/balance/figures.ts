import { median } from '../../src/engine/numbers';
import type { Outcome } from './measure';

export const percent = (games: Outcome[], field: 'won' | 'missedACountry' | 'gradedS' = 'won') =>
  Math.round((1000 * games.filter((game) => game[field]).length) / Math.max(1, games.length)) / 10;
export const ofWins = (games: Outcome[], field: 'days' | 'longestWait') =>
  median(games.filter(({ won }) => won).map((game) => game[field])) ?? '';
export const table = <T>(keys: readonly string[], cell: (key: string) => T) =>
  Object.fromEntries(keys.map((key) => [key, cell(key)]));
