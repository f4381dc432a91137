import { localEvent } from '../events';
import type { Pathogen } from '../pathogens';
import { inBranch } from '../traits';

export const ZOMBIE: Pathogen = { effects: { infectivity: 13, deaths: -0.4, complexity: 0.18 } };

/** Rates are per day, and shares run from 0 to 1. */
export const UNDEAD = {
  /** The share of the dead that rise. */
  rising: 0.5,
  /** The living that each of the risen kills, and the share of the dead that counts as still there to find. */
  hunting: 0.15,
  tail: 0.2,
  /** The share that rots, and how many times more in a wholly hot country. */
  rot: 0.006,
  heatRot: 2,
  /** The share that starves where nobody is left. */
  starving: 0.025,
  /** The share that the army of the richest country destroys, while order holds. */
  army: 0.09,
  /** The share that wanders over land borders, and the part of those that passes a closed one. */
  wandering: 0.004,
  closedBorder: 0.25,
  horde: {
    /** It gathers this share of the risen in a country and its land neighbours. */
    muster: 0.7,
    least: 1000,
    /** Where no land joins the two countries: the share lost a day, and the share of its speed. */
    drowning: 0.05,
    seaSpeed: 0.7,
  },
  fortress: {
    /** The world builds from this many risen: one by itself, and one from each that stands. */
    builtAt: 50_000_000,
    buildDays: 22,
    spreadDays: 36,
    /** A country needs this much order to build one. */
    leastOrder: 0.3,
    /** Its garrison, for the root of its people. Wealth adds up to as much again. */
    garrison: 2000,
    /** Days that it lasts against an endless horde, and the risen that each defender destroys. */
    leastSiegeDays: 8,
    fire: 0.05,
    repair: 0.01,
    /** What the fightback gains, times the root of their number and the difficulty's research. */
    fightback: 0.0042,
    /** And what it loses when one falls. */
    dismay: 0.03,
  },
};

export const ZOMBIE_EVENTS = [localEvent('fortress', 0, { growth: 0.3, deaths: 0 })];

export const ZOMBIE_TRAITS = [
  ...inBranch('ability', [
    { id: 'dinner-bell', tier: 1, cost: 6, effects: { infectivity: 2 } },
    { id: 'long-stride', tier: 2, cost: 9, effects: { land: 0.5 }, needs: ['dinner-bell'] },
    { id: 'stampede', tier: 3, cost: 13, effects: { siege: 0.5 }, needs: ['long-stride'] },
  ]),
  ...inBranch('power', [
    { id: 'light-sleepers', tier: 1, cost: 6, effects: {}, powers: { rising: 0.2 } },
    {
      id: 'shallow-graves',
      tier: 2,
      cost: 11,
      effects: {},
      powers: { rising: 0.25 },
      needs: ['light-sleepers'],
    },
    { id: 'appetite', tier: 1, cost: 6, effects: { severity: 2 }, powers: { hunting: 0.35 } },
    {
      id: 'second-wind',
      tier: 2,
      cost: 12,
      effects: { severity: 3 },
      powers: { hunting: 0.5 },
      needs: ['appetite'],
    },
    { id: 'leathery', tier: 1, cost: 5, effects: {}, powers: { keeping: 0.4, drying: 0.6 } },
    { id: 'torpor', tier: 2, cost: 7, effects: {}, powers: { fasting: 0.7 }, needs: ['leathery'] },
    { id: 'seabed', tier: 1, cost: 6, effects: {}, powers: { wading: 0.8 } },
    { id: 'pile-up', tier: 2, cost: 9, effects: {}, powers: { battering: 1 }, needs: ['seabed'] },
    {
      id: 'old-habits',
      tier: 3,
      cost: 16,
      effects: { siege: 0.8 },
      powers: { battering: 1, hunting: 0.3 },
      needs: ['second-wind', 'torpor'],
    },
  ]),
].map((trait) => ({ ...trait, pathogen: 'zombie' }));
