import type { Pathogen } from '../pathogens';

export const PATHOGENS: Record<string, Pathogen> = {
  bacteria: { effects: { infectivity: 12, coldProof: 0.1, heatProof: 0.1 } },
  virus: { effects: { infectivity: 18, mutation: 2, complexity: 0.3 }, devolveFee: 2 },
  fungus: { effects: { infectivity: 16, humid: 0.15, air: -0.75, sea: -0.75, land: -0.5 } },
  parasite: { effects: { infectivity: 12, stealth: 0.5, income: -0.35 } },
  prion: { effects: { infectivity: 10, growth: -0.12, deaths: -0.4, complexity: 0.5 } },
  nanite: {
    effects: { infectivity: 22, coldProof: 0.2, heatProof: 0.2, complexity: 0.25 },
    isHunted: true,
  },
  engineered: { effects: { infectivity: 20, complexity: 0.7, drift: 3 } },
};
