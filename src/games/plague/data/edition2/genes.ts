import type { Effects } from '../effects';
import type { Gene } from '../mechanics';

export const GENE_SLOTS = ['home', 'travel', 'coat', 'appetite', 'instinct'] as const;

const gene = (
  id: string,
  slot: (typeof GENE_SLOTS)[number],
  effects: Effects,
  earnedBy?: string,
): Gene => ({ id, slot, effects, earnedBy });

/** The easiest to earn come first. The first effects of each are its gain, and the last is its drawback. */
export const GENES: Gene[] = [
  gene('commuter', 'home', { urban: 0.2, rural: -0.2 }),
  gene('hitchhiker', 'travel', { land: 1, air: -0.2 }),
  gene('wallflower', 'coat', { stealth: 0.25, income: -0.2 }),
  gene('good-guest', 'appetite', { growth: 0.08, deaths: -0.18 }),
  gene('gambler', 'instinct', { readiness: 0.5, cunning: -0.15 }),

  gene('show-off', 'coat', { income: 0.25, fear: 0.5 }, 'first-win'),
  gene('duty-free', 'travel', { air: 0.5, airLeak: 0.06, land: -0.4 }, 'everywhere'),
  gene('hayseed', 'home', { rural: 0.3, urban: -0.15 }, 'win-bacteria'),
  gene('snowbird', 'home', { coldProof: 0.2, hot: -0.18 }, 'three-stars'),
  gene('purebred', 'instinct', { mutation: -1, takeover: -0.2 }, 'no-regrets'),
  gene('restless', 'instinct', { takeover: 0.35, mutation: 1.5 }, 'win-virus'),
  gene('feather-dust', 'travel', { birds: 0.6, infectivity: -3 }, 'birds'),
  gene('short-temper', 'appetite', { deaths: 0.18, growth: -0.08 }, 'too-keen'),
  gene('baby-face', 'coat', { fear: -0.3, complexity: -0.03 }, 'win-parasite'),
  gene('gatecrasher', 'appetite', { siege: 0.6, complexity: -0.05 }, 'win-zombie'),
  gene('perfectionist', 'instinct', { cunning: 0.2, readiness: -0.3 }, 'win-worm'),
  gene('barnacle', 'travel', { sea: 0.6, seaLeak: 0.1, air: -0.2 }, 'small-start'),
  gene('puzzle-box', 'coat', { complexity: 0.05, takeover: -0.3 }, 'win-prion'),
  gene('slow-poison', 'appetite', { drift: 3, stealth: -0.2 }, 'win-engineered'),
  gene('private-patient', 'home', { drugProof: 0.2, poor: -0.2 }, 'brutal'),
];
