export const STRAINS = ['ember', 'dusk', 'moss'] as const;
export type Strain = (typeof STRAINS)[number];

export const STRAIN_NAMES: Record<Strain, string> = { ember: 'Ember', dusk: 'Dusk', moss: 'Moss' };
