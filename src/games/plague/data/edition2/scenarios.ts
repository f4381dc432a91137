import { PLAY_IDS } from '../mechanics';
import { DOMINION, type Scenario } from '../scenario';
import { BLANK_SCENARIO, SCENARIOS as BEFORE } from '../scenarios';

export const BLANK_LIVING_SCENARIO: Scenario = {
  ...BLANK_SCENARIO,
  edition: 2,
  dna: 12,
  starDays: [380, 300],
};

const scenario = (changes: Partial<Scenario>) => ({ ...BLANK_LIVING_SCENARIO, ...changes });

/** Edition 1's, with star days for the quicker game, and twists of their own where a dealt one could contradict the story. */
const AMENDMENTS: Record<string, Partial<Scenario>> = {
  'ice-age': {
    dna: 12,
    twists: ['long-winter'],
    modifiers: { temperature: -7, sea: 0.6 },
    starDays: [400, 320],
  },
  hothouse: { dna: 12, twists: ['hot-year'], modifiers: { temperature: 4 }, starDays: [420, 325] },
  'closed-skies': {
    dna: 30,
    modifiers: { birds: 1.5, research: 0.8 },
    twists: ['great-flocks'],
    starDays: [490, 405],
  },
  'age-of-sail': { dna: 12, twists: ['rat-year'], starDays: [440, 345] },
  sprint: { starDays: [270, 200] },
  // At the usual alarm, countries would notice it for themselves long before the goal.
  lodger: { dna: 12, modifiers: { alarm: 0.04 }, starDays: [200, 150] },
  thaw: { starDays: [340, 255] },
  'summer-of-sport': { starDays: [180, 130] },
  'well-prepared': { twists: ['mask-habit'], starDays: [410, 330] },
  'short-fuse': { starDays: [210, 145] },
};

const ADDED: Record<string, Scenario> = {
  'door-to-door': scenario({
    name: 'Door to door',
    story: 'Hardly anyone flies or sails any more. Walk where you can, and send carriers overseas.',
    origin: 'TUR',
    difficulty: 'casual',
    dna: 25,
    twists: ['meat-boom'],
    modifiers: { air: 0.05, sea: 0.05, birds: 0 },
    goal: { type: 'infect', percent: 95 },
    starDays: [320, 260],
  }),
  'opening-night': scenario({
    name: 'Opening night',
    story: 'Nobody here has seen the films. Spread quietly, turn deadly, and take a horde on tour.',
    origin: 'MEX',
    pathogen: 'zombie',
    difficulty: 'casual',
    dna: 30,
    traits: ['light-sleepers', 'appetite'],
    goal: { type: 'kill', percent: 50 },
    starDays: [270, 195],
  }),
  landslide: scenario({
    name: 'Landslide',
    story: 'You need a majority, not a consensus. Which few countries hold most of the votes?',
    pathogen: 'worm',
    dna: 20,
    traits: ['inkling'],
    goal: { type: 'rule', percent: 60, byDay: 270 },
    starDays: [220, 165],
  }),
  'trade-winds': scenario({
    name: 'Trade winds',
    story: 'No planes, no ships, no birds and no carriers. You have an island, and the wind.',
    origin: 'MDG',
    pathogen: 'fungus',
    dna: 30,
    twists: [],
    modifiers: { air: 0, sea: 0, birds: 0 },
    bannedPlays: ['carrier'],
    goal: { type: 'infect', percent: 75 },
    starDays: [440, 355],
  }),
  'hands-off': scenario({
    name: 'Hands off',
    story: 'No plays at all. Whatever reaches the last island and the last bunker must be evolved.',
    dna: 20,
    bannedPlays: [...PLAY_IDS],
    starDays: [320, 255],
  }),
  'second-post': scenario({
    name: 'Second post',
    story:
      'New variants crawl. Release the deadly one early, in the right place, and let it travel asleep.',
    pathogen: 'prion',
    dna: 20,
    variantSpeed: 0.25,
    starDays: [470, 395],
  }),
  moonshot: scenario({
    name: 'Moonshot',
    story:
      'Six laboratories have been given a blank cheque. You cannot outrun them, so get inside.',
    origin: 'KOR',
    pathogen: 'nanite',
    dna: 30,
    twists: ['gene-rush', 'cheap-skies'],
    modifiers: { research: 1.85 },
    starDays: [330, 265],
  }),
  'dead-heat': scenario({
    name: 'Dead heat',
    story: 'The dead have risen in the hottest year on record, and they do not keep.',
    origin: 'EGY',
    pathogen: 'zombie',
    difficulty: 'brutal',
    dna: 20,
    twists: ['hot-year'],
    modifiers: { temperature: 8 },
    starDays: [490, 375],
  }),
  'closed-doors': scenario({
    name: 'Behind closed doors',
    story: 'Every airport is shut and no carrier gets through. Only an envoy is still received.',
    origin: 'BEL',
    pathogen: 'worm',
    difficulty: 'brutal',
    dna: 20,
    twists: ['hard-borders'],
    measures: ['airport', 'ship-checks'],
    bannedPlays: ['carrier'],
    goal: DOMINION,
    starDays: [450, 380],
  }),
  'last-word': scenario({
    name: 'The last word',
    story: 'This world has fixed nearly everything that you rely on. Find what it forgot.',
    origin: 'ISL',
    pathogen: 'virus',
    difficulty: 'extreme',
    twists: ['silent-spring', 'mask-habit', 'full-blood-banks', 'wonder-drug'],
    starDays: [430, 345],
  }),
};

export const LIVING_SCENARIOS: Record<string, Scenario> = {
  ...Object.fromEntries(
    Object.entries(BEFORE).map(([id, before]) => [id, scenario({ ...before, ...AMENDMENTS[id] })]),
  ),
  ...ADDED,
};
