import { localEvent, type WorldEvent } from '../events';

/**
 * Each pathogen's own play. Its size is the first of `sizes`, and the next for each of the
 * pathogen's three abilities that is owned.
 */
export const SPECIALS = {
  /** Days that it stays dug in. */
  bacteria: { cost: 3, cooldownDays: 24, sizes: [70, 100, 140, 200] },
  /** The most that a symptom on offer would cost in the tree. The least is a share of that. */
  virus: { cost: 3, cooldownDays: 22, sizes: [13, 19, 25, 28], leastShare: 0.3 },
  /**
   * Countries that the spores fall on. Each gets `cases`, and `perCase` for each case in the world, up
   * to `mostShare` of its healthy. The wind carries them up to three steps of `windDegrees`.
   */
  fungus: {
    cost: 3,
    cooldownDays: 8,
    sizes: [4, 6, 8, 11],
    cases: 300,
    perCase: 0.05,
    mostShare: 0.03,
    windDegrees: 8,
  },
  /** Days that a continent stays dormant. */
  parasite: { cost: 2, cooldownDays: 26, sizes: [42, 52, 62, 75] },
  /** Days that the shock of waking lasts. The player picks one of `sleeps`, in days. */
  prion: { cost: 4, cooldownDays: 60, sizes: [35, 45, 55, 70], sleeps: [25, 12, 45] },
  /** Days that a laboratory stays taken. */
  nanite: { cost: 5, cooldownDays: 35, sizes: [30, 42, 55, 70], leastOdds: 0.45 },
  /** The share of a country's cases that each point of lethality kills, up to `mostShare`. */
  engineered: { cost: 2, cooldownDays: 25, sizes: [0.03, 0.04, 0.055, 0.07], mostShare: 0.6 },
  /** Degrees of the globe that a horde covers in a day. */
  zombie: { cost: 3, cooldownDays: 5, sizes: [3, 4, 5.5, 8] },
  /** The share of a country's healthy that an envoy's welcome infects. */
  worm: { cost: 4, cooldownDays: 9, sizes: [0.002, 0.01, 0.04, 0.12] },
};

/** What they leave on. Where the days are 0, the play's size sets them. */
const LEFT_ON: WorldEvent[] = [
  { ...localEvent('dug-in', 0, { growth: 2, deaths: 1.3, research: 0.6 }), defies: true },
  {
    ...localEvent('dormant', 0, { growth: 1.35, deaths: 0, alarm: 0, research: 0 }),
    where: 'region',
    hides: true,
  },
  { ...localEvent('awakening', 0, { deaths: 2, research: 0.3 }), where: 'world' },
  { ...localEvent('hijacked', 0, { research: 0 }), pays: 0.2 },
  localEvent('vented', 45, { research: 0.6 }),
];

export const SPECIAL_EVENTS = LEFT_ON.map((event) => ({ ...event, isPlayed: true }));
