import { LEVELS, STANDARD } from '../data/balance';
import type { Position } from './state';

const { surgeEveryTurns } = STANDARD;

/** 1 when a surge ends this turn. */
export const turnsToSurge = ({ turn }: Position) =>
  surgeEveryTurns - ((turn - 1) % surgeEveryTurns);

/** How many cities are drawn at the end of this turn. */
export function infectionRate({ turn, difficulty, isCurfew }: Position): number {
  const { rates } = LEVELS[difficulty];
  const surges = Math.floor((turn - 1) / surgeEveryTurns);
  return isCurfew ? 0 : rates[Math.min(surges, rates.length - 1)];
}

/** This turn's draw: all of `certain`, and `count` of `pool` at random. */
export function nextDraw(position: Position) {
  const certain: string[] = [];
  let count = infectionRate(position);
  for (const wave of position.waves) {
    if (wave.length > count) return { certain, pool: wave, count };
    certain.push(...wave);
    count -= wave.length;
  }
  return { certain, pool: [], count: 0 };
}
