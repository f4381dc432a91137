import { EXTINCTION, type Scenario } from './scenario';

export const BLANK_SCENARIO: Scenario = {
  name: 'My scenario',
  story: '',
  pathogen: 'bacteria',
  difficulty: 'normal',
  dna: 8,
  traits: [],
  modifiers: {},
  measures: [],
  events: [],
  goal: EXTINCTION,
  starDays: [520, 420],
};

const scenario = (changes: Partial<Scenario>): Scenario => ({ ...BLANK_SCENARIO, ...changes });

/** Edition 1's, by permanent id, which the player's stars are kept under. */
export const SCENARIOS: Record<string, Scenario> = {
  'ice-age': scenario({
    name: 'Ice age',
    story:
      'The planet is fourteen degrees colder, and the harbours are freezing over. Dress warmly.',
    modifiers: { temperature: -14, sea: 0.6 },
  }),
  hothouse: scenario({
    name: 'Hothouse',
    story: 'Eight degrees warmer, with the weather to match. The insects have never been happier.',
    pathogen: 'parasite',
    traits: ['insect-1'],
    modifiers: { temperature: 8 },
    events: [
      { day: 90, event: 'heatwave' },
      { day: 180, event: 'flood' },
      { day: 270, event: 'drought' },
    ],
  }),
  'closed-skies': scenario({
    name: 'Closed skies',
    story:
      'After the last scare, every airport was shut and every ship is searched. Look to the birds.',
    dna: 16,
    measures: ['airport', 'ship-checks'],
    modifiers: { birds: 1.5 },
    starDays: [620, 500],
    events: [
      { day: 200, event: 'migration' },
      { day: 400, event: 'migration' },
    ],
  }),
  'age-of-sail': scenario({
    name: 'Age of sail',
    story: 'Nobody ever got off the ground. The seas are crowded, and medicine is mostly leeches.',
    origin: 'PRT',
    traits: ['rodent-1'],
    modifiers: { air: 0, sea: 3, research: 0.9 },
    starDays: [580, 470],
  }),
  sprint: scenario({
    name: 'The sprint',
    story: 'Nobody needs to die. Just meet everyone, within a year.',
    pathogen: 'virus',
    dna: 40,
    goal: { type: 'infect', percent: 100, byDay: 365 },
    starDays: [300, 245],
  }),
  lodger: scenario({
    name: 'The quiet lodger',
    story: 'Move in with nine people in ten, do no harm, and never be noticed.',
    pathogen: 'parasite',
    goal: { type: 'infect', percent: 90, unseen: true },
    starDays: [340, 270],
  }),
  thaw: scenario({
    name: 'The thaw',
    story:
      'Something very old has melted out of the ice, a long way from anyone. It is already nasty.',
    origin: 'GRL',
    pathogen: 'fungus',
    dna: 20,
    traits: ['cold-1', 'cold-2', 'cysts', 'abscesses'],
    starDays: [460, 360],
  }),
  'summer-of-sport': scenario({
    name: 'Summer of sport',
    story:
      'Three great gatherings, each announced ahead. Be in half of humanity by the closing ceremony.',
    origin: 'NZL',
    dna: 20,
    events: [
      { day: 100, event: 'festival', country: 'AUS' },
      { day: 150, event: 'cup', country: 'BRA' },
      { day: 210, event: 'games', country: 'JPN' },
    ],
    goal: { type: 'infect', percent: 50, byDay: 240 },
    starDays: [205, 175],
  }),
  'well-prepared': scenario({
    name: 'Well prepared',
    story:
      'For once they read the report. Masks, clean water and screening are everywhere already.',
    dna: 30,
    measures: ['masks', 'handwashing', 'clean-water', 'screening'],
    starDays: [460, 360],
  }),
  'short-fuse': scenario({
    name: 'Short fuse',
    story:
      'It left the lab already lethal, and getting worse. Take half of the world before the cure lands.',
    origin: 'CHE',
    pathogen: 'engineered',
    dna: 45,
    traits: ['rash', 'sweating', 'fever'],
    goal: { type: 'kill', percent: 50 },
    starDays: [330, 255],
  }),
};
