import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashWords } from './hash';

export interface Random {
  /** In [0, 1). */
  next(): number;
  /** A whole number in [0, count). */
  below(count: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** An index, in proportion to the weights; -1 if they are all zero. */
  weighted(weights: readonly number[]): number;
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * The randomness of one step. Each name opens its own stream, from its start, so a new roll for one
 * purpose never changes another, and a save needs no generator state.
 */
export type Dice = (stream: string) => Random;

export const diceFor =
  (seed: string, step: string | number): Dice =>
  (stream) =>
    randomFrom(`${seed}\n${step}\n${stream}`);

export function randomFrom(key: string): Random {
  const generator = xoroshiro128plusFromState(hashWords(key));
  const random: Random = {
    next() {
      return uniformFloat64(generator);
    },
    below(count) {
      return Math.floor(random.next() * count);
    },
    chance(probability) {
      return random.next() < probability;
    },
    pick(items) {
      return items[random.below(items.length)];
    },
    weighted(weights) {
      let left = random.next() * weights.reduce((total, weight) => total + weight, 0);
      const index = weights.findIndex((weight) => (left -= weight) < 0);
      return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
    },
    shuffle(items) {
      const shuffled = [...items];
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = random.below(i + 1);
        [shuffled[i], shuffled[j]] = [shuffled[j], shuffled[i]];
      }
      return shuffled;
    },
  };
  return random;
}
