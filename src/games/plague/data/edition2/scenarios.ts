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
    starDays: [380, 300],
  },
  hothouse: { dna: 12, twists: ['hot-year'], modifiers: { temperature: 4 }, starDays: [380, 300] },
  'closed-skies': { twists: ['great-flocks'], starDays: [380, 300] },
  'age-of-sail': { dna: 12, twists: ['rat-year'], starDays: [380, 300] },
  sprint: { starDays: [300, 245] },
  // Countries notice for themselves now, and would all do so long before the goal.
  lodger: { dna: 12, modifiers: { alarm: 0.04 }, starDays: [200, 150] },
  thaw: { starDays: [380, 300] },
  'summer-of-sport': { starDays: [205, 175] },
  'well-prepared': { twists: ['mask-habit'], starDays: [380, 300] },
  'short-fuse': { starDays: [330, 255] },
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
  }),
  landslide: scenario({
    name: 'Landslide',
    story: 'You need a majority, not a consensus. Which few countries hold most of the votes?',
    pathogen: 'worm',
    dna: 20,
    traits: ['inkling'],
    goal: { type: 'rule', percent: 60, byDay: 270 },
    starDays: [250, 200],
  }),
  'trade-winds': scenario({
    name: 'Trade winds',
    story: 'No planes, no ships, no birds and no carriers. You have an island, and the wind.',
    origin: 'MDG',
    pathogen: 'fungus',
    dna: 20,
    twists: [],
    modifiers: { air: 0, sea: 0, birds: 0 },
    bannedPlays: ['carrier'],
    goal: { type: 'infect', percent: 80, byDay: 365 },
    starDays: [300, 240],
  }),
  'hands-off': scenario({
    name: 'Hands off',
    story: 'No plays at all. Whatever reaches the last island and the last bunker must be evolved.',
    dna: 20,
    bannedPlays: [...PLAY_IDS],
  }),
  'second-post': scenario({
    name: 'Second post',
    story:
      'New variants crawl. Release the deadly one early, in the right place, and let it travel asleep.',
    pathogen: 'prion',
    dna: 20,
    variantSpeed: 0.25,
  }),
  moonshot: scenario({
    name: 'Moonshot',
    story:
      'Six laboratories have been given a blank cheque. You cannot outrun them, so get inside.',
    origin: 'KOR',
    pathogen: 'nanite',
    dna: 30,
    twists: ['gene-rush', 'cheap-skies'],
    modifiers: { research: 1.6 },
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
  }),
  'last-word': scenario({
    name: 'The last word',
    story: 'This world has fixed nearly everything that you rely on. Find what it forgot.',
    origin: 'ISL',
    pathogen: 'virus',
    difficulty: 'extreme',
    twists: ['silent-spring', 'mask-habit', 'full-blood-banks', 'wonder-drug'],
  }),
};

export const LIVING_SCENARIOS: Record<string, Scenario> = {
  ...Object.fromEntries(
    Object.entries(BEFORE).map(([id, before]) => [id, scenario({ ...before, ...AMENDMENTS[id] })]),
  ),
  ...ADDED,
};

/** The order that they are offered in. */
export const LADDER = {
  gentle: ['door-to-door', 'opening-night', 'landslide', 'summer-of-sport', 'sprint'],
  fair: ['hothouse', 'lodger', 'short-fuse', 'trade-winds', 'ice-age'],
  hard: ['thaw', 'age-of-sail', 'closed-skies', 'well-prepared', 'second-post'],
  veryHard: ['hands-off', 'moonshot', 'dead-heat', 'closed-doors', 'last-word'],
};
