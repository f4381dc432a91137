import { byCity } from './network';
import { limitsOf, networkIn, totalDisease } from './selectors';
import { spread } from './spread';
import type { Position } from './state';
import { nextDraw } from './waves';

export interface Odds {
  /** The chance that disease reaches a city, whether drawn, spilled or by a surge. */
  infection: Record<string, number>;
  outbreak: Record<string, number>;
  defeat: number;
}

function* choices(pool: string[], count: number, from = 0): Generator<string[]> {
  if (count === 0) return yield [];
  for (let first = from; first <= pool.length - count; first++) {
    for (const rest of choices(pool, count - 1, first + 1)) yield [pool[first], ...rest];
  }
}

/** The exact chances if this standard turn ended now, from playing out every possible draw. */
export function oddsOf(position: Position): Odds {
  const { cities } = networkIn(position);
  const limits = limitsOf(position);
  const piecesToLose = limits.disease - totalDisease(position);
  const outbreaksToLose = limits.outbreaks - position.outbreaks;
  const { certain, pool, count } = nextDraw(position);
  const infections = byCity(cities, () => 0);
  const outbreaks = byCity(cities, () => 0);
  const tally = { draws: 0, defeat: 0 };

  for (const chosen of choices(pool, count)) {
    const blows = spread(position, [...certain, ...chosen]);
    const placed = blows.filter(({ kind }) => kind === 'infect');
    const burst = blows.filter(({ kind }) => kind === 'outbreak');
    for (const city of new Set([...placed, ...burst].map((blow) => blow.city))) infections[city]++;
    for (const { city } of burst) outbreaks[city]++;
    tally.draws++;
    if (burst.length >= outbreaksToLose || placed.length >= piecesToLose) tally.defeat++;
  }
  return {
    infection: byCity(cities, (city) => infections[city] / tally.draws),
    outbreak: byCity(cities, (city) => outbreaks[city] / tally.draws),
    defeat: tally.defeat / tally.draws,
  };
}
