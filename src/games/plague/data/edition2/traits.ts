import type { Effects } from '../effects';
import type { Line, Trait } from '../traits';

type Changes = Record<string, Partial<Trait>>;

const inLine = (line: Line, effectsById: Record<string, Effects>): Changes =>
  Object.fromEntries(Object.entries(effectsById).map(([id, effects]) => [id, { line, effects }]));

/** Each line has places where it is best, and a way over the sea. The third tier is in no line. */
export const TRANSMISSION_CHANGES: Changes = {
  ...inLine('bird', {
    'bird-1': { infectivity: 3, cold: 0.25, land: 0.3, birds: 1 },
    'bird-2': { infectivity: 4, cold: 0.3, land: 0.3, birds: 2 },
  }),
  ...inLine('rodent', {
    'rodent-1': { infectivity: 4, urban: 0.25, sea: 0.3, seaLeak: 0.12 },
    'rodent-2': { infectivity: 6, severity: 1, urban: 0.3, sea: 0.5, seaLeak: 0.23 },
  }),
  ...inLine('livestock', {
    'livestock-1': { infectivity: 3, rural: 0.35, land: 0.8, sea: 0.3 },
    'livestock-2': { infectivity: 5, rural: 0.4, land: 1, sea: 0.7, mutation: 0.3 },
  }),
  ...inLine('insect', {
    'insect-1': { infectivity: 3, hot: 0.3, insects: 1 },
    'insect-2': { infectivity: 5, hot: 0.35, insects: 2 },
  }),
  ...inLine('blood', {
    'blood-1': { infectivity: 3, poor: 0.35, air: 0.2, airLeak: 0.08 },
    'blood-2': { infectivity: 5, severity: 1, poor: 0.4, air: 0.3, airLeak: 0.17 },
  }),
  ...inLine('air', {
    'air-1': { infectivity: 6, arid: 0.25, air: 0.8 },
    'air-2': { infectivity: 8, arid: 0.3, air: 1.2 },
  }),
  ...inLine('water', {
    'water-1': { infectivity: 4, humid: 0.25, sea: 0.9 },
    'water-2': { infectivity: 6, humid: 0.3, sea: 1.3 },
  }),
};

export const SYMPTOM_CHANGES: Changes = {
  // Best in cold cities, which is where the laboratories are.
  ...inLine('lungs', {
    coughing: { infectivity: 3, severity: 2, urban: 0.08 },
    sneezing: { infectivity: 6, severity: 2, cold: 0.1 },
    pneumonia: { infectivity: 3, severity: 4, coldProof: 0.15 },
    'pulmonary-edema': { infectivity: 3, severity: 6, lethality: 6, coldDeaths: 0.15 },
    'pulmonary-fibrosis': { infectivity: 2, severity: 6, lethality: 7, coldDeaths: 0.15 },
    'organ-failure': { severity: 18, lethality: 30, coldDeaths: 0.3 },
  }),
  // Best in poor countries, and easy to overlook.
  ...inLine('gut', {
    nausea: { infectivity: 2, severity: 1, poor: 0.05 },
    vomiting: { infectivity: 4, severity: 2, poor: 0.1 },
    diarrhea: { infectivity: 5, severity: 3, lethality: 5, poor: 0.15, poorDeaths: 0.2 },
    dysentery: { infectivity: 5, severity: 9, lethality: 21, poorDeaths: 0.4 },
  }),
  // The fastest killers, and the most frightening.
  ...inLine('veins', {
    anemia: { infectivity: 1, severity: 2 },
    hemophilia: { infectivity: 3, severity: 5, fear: 0.15 },
    tumors: { severity: 7, lethality: 9 },
    'systemic-infection': { infectivity: 3, severity: 11, lethality: 13, fear: 0.15 },
    'internal-bleeding': { severity: 11, lethality: 13, fear: 0.2 },
    'hemorrhagic-shock': { severity: 24, lethality: 36, fear: 0.4 },
  }),
  // They slow a laboratory once they reach its country.
  ...inLine('nerves', {
    insomnia: { severity: 3, labs: 0.05 },
    paranoia: { severity: 4, labs: 0.1 },
    seizures: { severity: 7, lethality: 5, labs: 0.12 },
    paralysis: { severity: 7, lethality: 4, labs: 0.15 },
    delirium: { infectivity: 3, severity: 12, lethality: 10, labs: 0.25, siege: 0.3 },
    coma: { severity: 14, lethality: 19, labs: 0.2, siege: 0.3 },
  }),
  // Catching, above all in the heat, but plain to see.
  ...inLine('skin', {
    rash: { infectivity: 3, severity: 2, hot: 0.05 },
    cysts: { infectivity: 2, severity: 3 },
    sweating: { infectivity: 3, severity: 2, heatProof: 0.15 },
    hypersensitivity: { infectivity: 1, severity: 4, drugProof: 0.12 },
    abscesses: { infectivity: 5, severity: 4 },
    fever: { infectivity: 5, severity: 5, lethality: 4 },
    inflammation: { infectivity: 2, severity: 6, lethality: 5 },
    'immune-suppression': { infectivity: 3, severity: 6, lethality: 7, drugProof: 0.12 },
    'skin-lesions': { infectivity: 9, severity: 8, lethality: 2, hot: 0.1 },
    necrosis: { infectivity: 9, severity: 18, lethality: 27 },
  }),
};

export const ABILITY_CHANGES: Changes = {
  // The fungus aims its spores, so its abilities no longer scatter them.
  'spores-1': { cost: 5, effects: { humid: 0.15 }, once: undefined },
  'spores-2': { cost: 8, once: undefined },
  'spores-3': { cost: 12, once: undefined },
  'hardening-1': { effects: { complexity: 0.12 } },
  'hardening-2': { effects: { complexity: 0.18 } },
  'reshuffle-1': { effects: {}, once: { setback: 12 } },
  'reshuffle-2': { effects: {}, once: { setback: 15 } },
  'reshuffle-3': { effects: {}, once: { setback: 18 } },
};
