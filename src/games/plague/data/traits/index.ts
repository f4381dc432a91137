import { ABILITIES } from './abilities';
import { SPECIALITIES } from './specialities';
import { SYMPTOMS } from './symptoms';
import { TRANSMISSIONS } from './transmissions';

export const TRAITS = [...TRANSMISSIONS, ...SYMPTOMS, ...ABILITIES, ...SPECIALITIES];
export const TRAIT = Object.fromEntries(TRAITS.map((trait) => [trait.id, trait]));

export const traitsFor = (pathogen: string) =>
  TRAITS.filter((trait) => (trait.pathogen ?? pathogen) === pathogen);
