import type { Country } from '../../../../world/countries';

const humid = (humidity: number) => ({ humidity });

/**
 * Where the world table's estimate is plainly wrong: wet places that it calls arid, and Greenland,
 * whose mean is that of the ice and not of the coast. Model-labelled, beside each one's neighbours.
 */
export const CLIMATE: Record<string, Partial<Country>> = {
  BMU: humid(0.7),
  CIV: humid(0.6),
  COM: humid(0.75),
  CUB: humid(0.6),
  CYM: humid(0.6),
  CZE: humid(0.52),
  DNK: humid(0.62),
  EST: humid(0.6),
  FRA: humid(0.58),
  FRO: humid(0.92),
  GUF: humid(0.92),
  HKG: humid(0.85),
  HTI: humid(0.55),
  JEY: humid(0.55),
  LIE: humid(0.8),
  LTU: humid(0.58),
  MAC: humid(0.82),
  MDV: humid(0.72),
  MNE: humid(0.85),
  MUS: humid(0.72),
  NRU: humid(0.68),
  POL: humid(0.52),
  RWA: humid(0.58),
  SGP: humid(0.88),
  AND: humid(0.65),
  CAN: humid(0.6),
  MCO: humid(0.5),
  SMR: humid(0.55),
  XKX: humid(0.52),
  GRL: { temperature: -1, humidity: 0.6 },
};
