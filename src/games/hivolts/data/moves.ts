/** In the reading order of the direction pad. */
export const KEYS = ['q', 'w', 'e', 'a', 's', 'd', 'z', 'x', 'c'] as const;
export type Key = (typeof KEYS)[number];

export const MOVES: Record<Key, { dx: number; dy: number; name: string }> = {
  q: { dx: -1, dy: -1, name: 'up-left' },
  w: { dx: 0, dy: -1, name: 'up' },
  e: { dx: 1, dy: -1, name: 'up-right' },
  a: { dx: -1, dy: 0, name: 'left' },
  s: { dx: 0, dy: 0, name: 'stay' },
  d: { dx: 1, dy: 0, name: 'right' },
  z: { dx: -1, dy: 1, name: 'down-left' },
  x: { dx: 0, dy: 1, name: 'down' },
  c: { dx: 1, dy: 1, name: 'down-right' },
};
