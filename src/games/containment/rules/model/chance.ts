import type { Random } from '../../../../engine/dice';

/** How many of `count` people something happens to, when each has this chance. */
export type Draw = (count: number, chance: number) => number;

/** For forecasts, which follow the average and so deal in parts of people. */
export const expected: Draw = (count, chance) => count * chance;

/** By squaring, since engines disagree on `Math.pow`. */
export function power(base: number, whole: number): number {
  let result = 1;
  for (let left = whole, square = base; left > 0; square *= square) {
    const half = Math.floor(left / 2);
    if (left > 2 * half) result *= square;
    left = half;
  }
  return result;
}

/** From this mean on, a bell curve is near enough to the binomial. */
const MANY = 20;

const nextDigits = (roll: number) => roll * 65_536 - Math.floor(roll * 65_536);

/** Roughly normal, within ±3: the sum of three rolls, which are cut from the digits of one. */
function bellFrom(roll: number): number {
  const second = nextDigits(roll);
  return 2 * (roll + second + nextDigits(second) - 1.5);
}

/** Exact while few are expected, which is when chance decides an outbreak. */
export function binomial(random: Random): Draw {
  return function draw(count, chance): number {
    if (count === 0 || chance <= 0) return 0;
    if (chance > 0.5) return count - draw(count, 1 - chance);
    const mean = count * chance;
    let left = random.next();
    if (mean >= MANY) return Math.round(mean + bellFrom(left) * Math.sqrt(mean * (1 - chance)));
    // None has a chance of at least 1 - mean, so most rolls need no more work.
    if (left < 1 - mean) return 0;
    const odds = chance / (1 - chance);
    let term = power(1 - chance, count);
    let hits = 0;
    while (left >= term && term > 0 && hits < count) {
      left -= term;
      term *= (odds * (count - hits)) / ++hits;
    }
    return hits;
  };
}
