import { EDITION_1 as before } from '../edition1';

const { casual, normal, brutal, extreme } = before.difficulties;

/** What edition 2 changes in edition 1's numbers, where each is explained. */
export const NUMBERS = {
  growth: {
    ...before.growth,
    base: 0.042,
    coldHandicap: 0.68,
    heatHandicap: 0.58,
    closeContacts: 3,
    closeContactCases: 400,
    tail: 0.08,
  },
  deaths: { ...before.deaths, perLethality: 0.0006, tail: 0.14 },
  travel: {
    ...before.travel,
    air: 0.004,
    sea: 0.003,
    land: 0.016,
    birds: 0.004,
    insects: 0.006,
    firstContact: 0.15,
    imports: 0.00001,
  },
  government: { ...before.government, daysBetweenMeetings: 5, slowest: 0.2, fastest: 0.4 },
  cure: {
    ...before.cure,
    suspicion: 2.05,
    pace: 1.2,
    deathUrge: 1,
    leastCapacity: 0,
    leastPace: 0,
    lastDay: 1500,
  },
  dna: { ...before.dna, start: 12, trickle: 0.24, doublingSeverity: 30, mutationChance: 0.004 },
  scoring: {
    quickDays: 260,
    slowDays: 660,
    grades: { S: 1.02, A: 0.96, B: 0.72, C: 0.48, D: 0.24 },
  },
  difficulties: {
    casual: { ...casual, research: 0.6 },
    normal: { ...normal, research: 1 },
    brutal: { ...brutal, research: 1.1, routineTesting: 3 },
    extreme: { ...extreme, research: 1.2, routineTesting: 3.5, bunkers: 0 },
  },
};
