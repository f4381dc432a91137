/** The built-in scenarios, in the order that they are best played. None is locked. */
export const LADDER = {
  gentle: ['door-to-door', 'opening-night', 'summer-of-sport', 'short-fuse', 'landslide'],
  fair: ['sprint', 'thaw', 'hothouse', 'second-post', 'lodger'],
  hard: ['well-prepared', 'hands-off', 'age-of-sail', 'trade-winds', 'ice-age'],
  veryHard: ['closed-skies', 'moonshot', 'closed-doors', 'last-word', 'dead-heat'],
} as const;

export const CAMPAIGN = Object.values(LADDER).flat();
export type Step = (typeof CAMPAIGN)[number];
