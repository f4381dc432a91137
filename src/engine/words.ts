import { messages } from '../language/messages';

export const PARSE = messages('app.parse', {
  notKnownField: 'is not a known field',
  isMissing: 'is missing',
  expectedFound: 'expected {expected}, found {found}',
  isNotAllowed: '{found} is not allowed',
  inField: '{field}: {fault}',
});

export const RUN = messages('app.run', {
  runHoldsMost: 'A run holds at most {mostCommands, number} moves. Start a new game.',
});

export const TIMELINE = messages('app.timeline', {
  runCannotReplayed: 'This run cannot be replayed: move {played, number} is refused. {reason}',
  runCannotReplayedEnds:
    'This run cannot be replayed: it ends at tick {ticks, number}, but claims {claimed, number}.',
});

/** What a schema finds wrong with a field of a file, a link or a runner line. Each follows the field's name. */
export const DIAGNOSES = messages('app.diagnoses', {
  tooLong: 'must be at most {most, number} characters',
  notHash: 'must be 16 hexadecimal digits',
  notList: 'must be a list',
  unsuitedTerms: 'has terms that do not suit its pathogen or its edition',
  empty: 'must not be empty',
  needsEdition2: 'needs edition 2',
  foreignAbility: 'has an ability of another pathogen',
  unsuitedGoal: 'does not suit the pathogen: the worm rules, and the others kill',
  unknown:
    '{found} is not a known {kind, select, country {country code} trait {trait} event {event} measure {measure} twist {twist} gene {gene} other {adaptation}}',
  unsuitedEdition: 'does not fit its edition',
  notNumbers: 'must be a list of numbers',
  countryFigures: 'must hold a valid figure for each country',
  sharedSlot: '{first} and {second} are both in the {slot} slot, which holds one',
  genesInScenario: 'need edition 2, and this scenario is under edition {edition, number}',
  genesNeedEdition2: 'need edition 2',
  needsEdition3: 'an adaptation or a director needs edition 3',
  outOfOrder: 'are out of order',
  unevenLists: 'its lists do not fit each other',
  overfullCountry: 'a country has more infected and dead than people',
  notLinkDuel: 'is not a duel by link',
  movesOutOfOrder: 'its moves are out of order',
  overspent: 'spends more than {points, number} points',
  outOfRange: 'must be from {low, number} to {high, number}',
  countryShares: 'must hold a possible figure for each country',
  notCountry: 'must be an ISO alpha-3 code, such as BRA',
  overInfected: 'has more infected than people',
  diseaseAndDesign: 'takes a disease or a design, not both',
  duelNeedsEdition2: 'needs edition 2 for a duel or a plague',
  plagueAndDisease: 'takes no other disease with a plague',
  duelWithDisease:
    'of a duel leaves the disease and its origin to the design command, and has one difficulty',
  notPlace: 'must be world, a region or an ISO code',
  notCrisis: 'must be the id of a crisis',
  duelWithoutDisease: 'its duel has no disease',
  lostPeople: 'its people do not add up',
  unevenCharts: 'its charts do not match',
  lostDilemma: 'its open dilemma is missing',
  lostTeam: 'a crisis waits for a team that it does not have',
  sharedRole: 'two players cannot share a role',
  impossiblePosition: 'this position cannot come up in a game of Response',
  gap: 'has a gap',
  misplacedPieces: 'has pieces where they cannot be',
  notCells: 'may hold only . P Z and #',
  noRow: 'needs a row',
  unevenRows: 'its rows must be of one length',
  notGround: 'may hold only 0, 1 and 2',
  unevenGround: 'its ground needs a board with as many cells',
  notHundred: 'must total 100',
  crowded: 'people and zombies together cannot pass 100% of the cells',
  notWhole: 'must be a whole number from {low, number} to {high, number}',
  fieldTooLarge: 'is too large: fields go up to {side}×{side}',
  notBytes: 'must be bytes',
  damagedCells: 'its cells are damaged',
  wrongFigures: 'the figures do not match the field',
  tooManyRows: 'has {rows, number} rows, and {most, number} is the most',
  unknownMarkInRow: 'row {row, number} has an unknown mark "{mark}"',
  wrongRowLength: 'row {row, number} has {cells, number} cells, not {right, number}',
  unknownMark: 'has an unknown mark',
  noSuchLevel: 'there is no such level',
  notColours: 'must be colours, 1 to 7',
  floating: 'has floating bubbles',
});
