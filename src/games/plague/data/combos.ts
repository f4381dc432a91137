import type { Effects } from './effects';

/** Symptoms that do more together. The player finds each by owning all of its parts. */
export interface Combo {
  id: string;
  name: string;
  description: string;
  symptoms: string[];
  effects: Effects;
}

export const COMBOS: Combo[] = [
  {
    id: 'wet-cough',
    name: 'Wet cough',
    description: 'Two ways out at once. Nobody sits at the front of the bus.',
    symptoms: ['coughing', 'vomiting'],
    effects: { infectivity: 5, severity: 1 },
  },
  {
    id: 'bad-timing',
    name: 'Bad timing',
    description: 'A sneeze is now a calculated risk.',
    symptoms: ['sneezing', 'diarrhea'],
    effects: { infectivity: 6, severity: 2 },
  },
  {
    id: 'restless',
    name: 'Restless nights',
    description: 'The world is awake at four, changing the sheets.',
    symptoms: ['insomnia', 'sweating'],
    effects: { infectivity: 3, complexity: 0.04 },
  },
  {
    id: 'sleepwalkers',
    name: 'Sleepwalkers',
    description: 'Pale, slow and still turning up to work in the lab.',
    symptoms: ['insomnia', 'anemia'],
    effects: { complexity: 0.06 },
  },
  {
    id: 'just-a-cold',
    name: 'Just a cold',
    description: 'Doctors advise rest and fluids, and call the next patient.',
    symptoms: ['coughing', 'sneezing', 'nausea'],
    effects: { stealth: 0.15 },
  },
  {
    id: 'nosebleeds',
    name: 'Nosebleeds',
    description: 'White shirts go out of fashion.',
    symptoms: ['sneezing', 'hemophilia'],
    effects: { infectivity: 7, severity: 2 },
  },
  {
    id: 'pox',
    name: 'The pox',
    description: 'An old look makes a comeback.',
    symptoms: ['rash', 'abscesses'],
    effects: { infectivity: 5, urban: 0.1 },
  },
  {
    id: 'drowning',
    name: 'Dry drowning',
    description: 'Stiff lungs, slowly filling.',
    symptoms: ['pulmonary-edema', 'pulmonary-fibrosis'],
    effects: { lethality: 6 },
  },
  {
    id: 'fever-dreams',
    name: 'Fever dreams',
    description: 'Patients flee the wards, pursued by nothing.',
    symptoms: ['fever', 'paranoia'],
    effects: { complexity: 0.12 },
  },
  {
    id: 'storm',
    name: 'Immune storm',
    description: 'The defences fire on their own side.',
    symptoms: ['inflammation', 'immune-suppression'],
    effects: { lethality: 8, severity: 3 },
  },
  {
    id: 'locked-in',
    name: 'Locked in',
    description: 'No patient can say where it hurts.',
    symptoms: ['paralysis', 'coma'],
    effects: { complexity: 0.15 },
  },
  {
    id: 'red-tide',
    name: 'Red tide',
    description: 'The bleeding is no longer hidden.',
    symptoms: ['skin-lesions', 'internal-bleeding'],
    effects: { infectivity: 6, lethality: 7 },
  },
];
