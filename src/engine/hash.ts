import { canonicalJson } from './json';

const LANES = [0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f, 0x9e3779b1];

/** 128 well-mixed bits as four integers. Not cryptographic. */
export function hashWords(text: string): number[] {
  return LANES.map((multiplier) => {
    let word = multiplier ^ text.length;
    for (let i = 0; i < text.length; i++) {
      word = Math.imul(word ^ text.charCodeAt(i), multiplier);
      word ^= word >>> 15;
    }
    word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
    word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
    return word ^ (word >>> 16);
  });
}

/** A short fingerprint that ignores the order of keys. */
export function hashOf(value: unknown): string {
  return hashWords(canonicalJson(value))
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
