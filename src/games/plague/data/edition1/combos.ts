import type { Combo } from '../combos';

export const COMBOS: Combo[] = [
  { id: 'wet-cough', symptoms: ['coughing', 'vomiting'], effects: { infectivity: 5, severity: 1 } },
  {
    id: 'bad-timing',
    symptoms: ['sneezing', 'diarrhea'],
    effects: { infectivity: 6, severity: 2 },
  },
  {
    id: 'restless',
    symptoms: ['insomnia', 'sweating'],
    effects: { infectivity: 3, complexity: 0.04 },
  },
  { id: 'sleepwalkers', symptoms: ['insomnia', 'anemia'], effects: { complexity: 0.06 } },
  { id: 'just-a-cold', symptoms: ['coughing', 'sneezing', 'nausea'], effects: { stealth: 0.15 } },
  {
    id: 'nosebleeds',
    symptoms: ['sneezing', 'hemophilia'],
    effects: { infectivity: 7, severity: 2 },
  },
  { id: 'pox', symptoms: ['rash', 'abscesses'], effects: { infectivity: 5, urban: 0.1 } },
  {
    id: 'drowning',
    symptoms: ['pulmonary-edema', 'pulmonary-fibrosis'],
    effects: { lethality: 6 },
  },
  { id: 'fever-dreams', symptoms: ['fever', 'paranoia'], effects: { complexity: 0.12 } },
  {
    id: 'storm',
    symptoms: ['inflammation', 'immune-suppression'],
    effects: { lethality: 8, severity: 3 },
  },
  { id: 'locked-in', symptoms: ['paralysis', 'coma'], effects: { complexity: 0.15 } },
  {
    id: 'red-tide',
    symptoms: ['skin-lesions', 'internal-bleeding'],
    effects: { infectivity: 6, lethality: 7 },
  },
];
