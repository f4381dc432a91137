import type { Effects } from './effects';

export const PATHOGEN_IDS = [
  'bacteria',
  'virus',
  'fungus',
  'parasite',
  'prion',
  'nanite',
  'engineered',
] as const;
export type PathogenId = (typeof PATHOGEN_IDS)[number];

export interface Pathogen {
  name: string;
  description: string;
  effects: Effects;
  /** DNA that a sale costs, in place of a refund. */
  devolveFee?: number;
  /** Research starts on the first day. */
  isHunted?: boolean;
}

export const PATHOGENS: Record<PathogenId, Pathogen> = {
  bacteria: {
    name: 'Bacteria',
    description: 'Hardy in any weather, with no bad habits. The place to start.',
    effects: { infectivity: 12, coldProof: 0.1, heatProof: 0.1 },
  },
  virus: {
    name: 'Virus',
    description: 'Quick, slippery, and mutates often. Removing a trait costs DNA.',
    effects: { infectivity: 18, mutation: 2, complexity: 0.3 },
    devolveFee: 2,
  },
  fungus: {
    name: 'Fungus',
    description: 'Travels badly, but can burst spores into far countries.',
    effects: { infectivity: 16, humid: 0.15, air: -0.75, sea: -0.75, land: -0.5 },
  },
  parasite: {
    name: 'Parasite',
    description: 'Hard to notice, but earns little DNA.',
    effects: { infectivity: 12, stealth: 0.5, income: -0.35 },
  },
  prion: {
    name: 'Prion',
    description: 'Slow to spread and to kill, and very hard to cure.',
    effects: { infectivity: 10, growth: -0.12, deaths: -0.4, complexity: 0.5 },
  },
  nanite: {
    name: 'Nanite',
    description: 'Escaped from a lab that wants it back. The cure starts on day one.',
    effects: { infectivity: 22, coldProof: 0.2, heatProof: 0.2, complexity: 0.25 },
    isHunted: true,
  },
  engineered: {
    name: 'Engineered',
    description: 'Built to kill and to resist a cure. Its lethality rises by itself, ready or not.',
    effects: { infectivity: 20, complexity: 0.7, drift: 3 },
  },
};
