import type { Settings } from '../rules/settings';
import { CLASSIC } from './classic';

export const PRESET_IDS = [
  'market-town',
  'one-street',
  'lean-winter',
  'classic',
  'shamblers',
  'out-of-breath',
  'whole-city',
  'blank',
] as const;
export type PresetId = (typeof PRESET_IDS)[number];

interface Preset {
  name: string;
  story: string;
  favours: 'neither' | 'people' | 'zombies' | 'you';
  settings: Settings;
}

export const OPENING_PRESET: PresetId = 'market-town';

export const PRESETS: Record<PresetId, Preset> = {
  'market-town': {
    name: 'Market town',
    story: 'The dead have worked out doors. The living have worked out crowds.',
    favours: 'neither',
    settings: {
      ...CLASSIC,
      width: 48,
      height: 38,
      terrain: 'town',
      intelligence: 'cunning',
      peopleDensity: 10,
      zombieDensity: 2,
      findRate: 1.5,
    },
  },
  'one-street': {
    name: 'One street',
    story: 'Nowhere to run and nobody coming. Every scuffle counts.',
    favours: 'neither',
    settings: {
      ...CLASSIC,
      width: 32,
      height: 9,
      peopleDensity: 22,
      zombieDensity: 3.5,
      findRate: 0,
    },
  },
  'lean-winter': {
    name: 'Lean winter',
    story: 'Zombies starve unless they feed. Someone only has to outlast them.',
    favours: 'neither',
    settings: {
      ...CLASSIC,
      width: 48,
      height: 36,
      peopleDensity: 7.5,
      zombieDensity: 5,
      findRate: 0,
      energy: 48,
    },
  },
  classic: {
    name: 'Classic',
    story: 'An open field, where survivors keep turning up.',
    favours: 'people',
    settings: CLASSIC,
  },
  shamblers: {
    name: 'Shamblers',
    story: 'A great many zombies, and not one idea between them.',
    favours: 'people',
    settings: {
      ...CLASSIC,
      width: 60,
      height: 45,
      intelligence: 'shambling',
      peopleDensity: 4,
      zombieDensity: 8,
      findRate: 4,
    },
  },
  'out-of-breath': {
    name: 'Out of breath',
    story: 'People tire after five steps. Zombies have never needed to breathe.',
    favours: 'zombies',
    settings: {
      ...CLASSIC,
      width: 80,
      height: 60,
      peopleDensity: 10,
      zombieDensity: 0.5,
      findRate: 0,
      stamina: 5,
    },
  },
  'whole-city': {
    name: 'Whole city',
    story: 'A few bites among ten thousand commuters. Zoom in on any street.',
    favours: 'zombies',
    settings: {
      ...CLASSIC,
      width: 400,
      height: 300,
      terrain: 'town',
      intelligence: 'cunning',
      peopleDensity: 10,
      zombieDensity: 0.03,
      findRate: 0,
      stamina: 8,
    },
  },
  blank: {
    name: 'Blank page',
    story: 'Nobody here yet. Paint a fortress, or a trap.',
    favours: 'you',
    settings: { ...CLASSIC, peopleDensity: 0, zombieDensity: 0 },
  },
};
