import type { Effects } from '../effects';
import type { Adaptation } from '../mechanics';

const at = (milestone: Adaptation['milestone'], effectsById: Record<string, Effects>) =>
  Object.entries(effectsById).map(([id, effects]) => ({ id, milestone, effects }));

/** The first effects of each are its gain, and the last is its drawback. */
export const ADAPTATIONS: Adaptation[] = [
  ...at('abroad', {
    'frequent-flyer': { air: 1, arid: 0.25, humid: -0.3 },
    'sea-legs': { sea: 1.2, humid: 0.25, arid: -0.3 },
    'winter-coat': { coldProof: 0.45, heatProof: -0.4 },
    'sun-seeker': { heatProof: 0.45, coldProof: -0.4 },
    'sloppy-copies': { growth: 0.12, mutation: 1.5 },
    'slow-burn': { stealth: 0.5, growth: -0.12 },
  }),
  ...at('discovered', {
    'decoy-coat': { complexity: 0.15, infectivity: -12 },
    'harmless-look': { fear: -0.7, income: -0.4 },
    glutton: { income: 0.6, complexity: -0.08 },
    'born-liar': { cunning: 0.35, complexity: -0.08 },
    'ward-bug': { drugProof: 0.45, poor: -0.4 },
    backwoods: { rural: 0.5, urban: -0.35 },
  }),
  ...at('widespread', {
    'hasty-strains': { takeover: 0.8, complexity: -0.1 },
    stowaways: { airLeak: 0.4, seaLeak: 0.4, growth: -0.2 },
    ringleader: { readiness: 1, income: -0.4 },
    'deep-roots': { growth: 0.4, deaths: -0.3 },
    'brain-fog': { labs: 0.2, takeover: -0.45 },
    miser: { income: 0.7, cunning: -0.3 },
  }),
  ...at('deadly', {
    'scorched-earth': { deaths: 0.45, growth: -0.5 },
    lingering: { growth: 0.6, deaths: -0.3 },
    'under-the-door': { siege: 1.2, complexity: -0.2 },
    'last-disguise': { complexity: 0.3, deaths: -0.25 },
    'killing-frost': { coldDeaths: 0.7, poorDeaths: -0.5 },
    scavenger: { income: 1.5, lethality: -14 },
  }),
];
