import type { Effects } from '../effects';
import type { Adaptation } from '../mechanics';

const at = (milestone: Adaptation['milestone'], effectsById: Record<string, Effects>) =>
  Object.entries(effectsById).map(([id, effects]) => ({ id, milestone, effects }));

/** The first effects of each are its gain, and the last is its drawback. */
export const ADAPTATIONS: Adaptation[] = [
  ...at('abroad', {
    'frequent-flyer': { air: 1, sea: -0.7 },
    'sea-legs': { sea: 1.2, air: -0.5 },
    'winter-coat': { coldProof: 0.35, heatProof: -0.25 },
    'sun-seeker': { heatProof: 0.35, coldProof: -0.25 },
    'sloppy-copies': { growth: 0.12, mutation: 2 },
    'slow-burn': { stealth: 0.4, growth: -0.08 },
  }),
  ...at('discovered', {
    'decoy-coat': { complexity: 0.18, infectivity: -6 },
    'harmless-look': { fear: -0.5, income: -0.2 },
    glutton: { income: 0.3, fear: 0.6 },
    'born-liar': { cunning: 0.3, complexity: -0.06 },
    'ward-bug': { drugProof: 0.3, poor: -0.25 },
    backwoods: { rural: 0.35, urban: -0.2 },
  }),
  ...at('widespread', {
    'hasty-strains': { takeover: 0.7, complexity: -0.08 },
    stowaways: { airLeak: 0.25, seaLeak: 0.25, growth: -0.1 },
    ringleader: { readiness: 0.8, income: -0.2 },
    'deep-roots': { growth: 0.25, deaths: -0.2 },
    'brain-fog': { labs: 0.2, takeover: -0.35 },
    miser: { income: 0.4, cunning: -0.25 },
  }),
  ...at('deadly', {
    'scorched-earth': { deaths: 0.35, growth: -0.3 },
    lingering: { growth: 0.35, deaths: -0.2 },
    'under-the-door': { siege: 1, complexity: -0.1 },
    'last-disguise': { complexity: 0.25, deaths: -0.15 },
    'killing-frost': { coldDeaths: 0.5, poorDeaths: -0.3 },
    scavenger: { income: 0.8, lethality: -8 },
  }),
];
