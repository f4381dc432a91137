import { named, type Named } from './sentences';

export const COMBO_WORDS: Record<string, Named> = {
  'wet-cough': named('Wet cough', 'Two ways out at once. Nobody sits at the front of the bus.'),
  'bad-timing': named('Bad timing', 'A sneeze is now a calculated risk.'),
  restless: named('Restless nights', 'The world is awake at four, changing the sheets.'),
  sleepwalkers: named('Sleepwalkers', 'Pale, slow and still turning up to work in the lab.'),
  'just-a-cold': named('Just a cold', 'Doctors advise rest and fluids, and call the next patient.'),
  nosebleeds: named('Nosebleeds', 'White shirts go out of fashion.'),
  pox: named('The pox', 'An old look makes a comeback.'),
  drowning: named('Dry drowning', 'Stiff lungs, slowly filling.'),
  'fever-dreams': named('Fever dreams', 'Patients flee the wards, pursued by nothing.'),
  storm: named('Immune storm', 'The defences fire on their own side.'),
  'locked-in': named('Locked in', 'No patient can say where it hurts.'),
  'red-tide': named('Red tide', 'The bleeding is no longer hidden.'),
};
