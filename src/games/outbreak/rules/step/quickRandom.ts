import type { Random } from '../../../../engine/dice';

const WORDS = 0x1_0000_0000;

/**
 * A small generator (sfc32) seeded from the dice. A turn of a large field rolls hundreds of
 * thousands of times, and rolling the dice themselves would be much of its cost.
 */
export class QuickRandom {
  private readonly words: Int32Array;

  constructor(seeds: Random) {
    this.words = Int32Array.from({ length: 4 }, () => seeds.below(WORDS));
  }

  /** In [0, 1). */
  next(): number {
    const { words } = this;
    const word = (words[0] + words[1] + words[3]++) | 0;
    words[0] = words[1] ^ (words[1] >>> 9);
    words[1] = words[2] + (words[2] << 3);
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + word;
    return (word >>> 0) / WORDS;
  }

  below(count: number): number {
    return (this.next() * count) | 0;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}
