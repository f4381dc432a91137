import { messages } from '../../../../language/messages';

export const DEALT_WORLD = messages('plague.dealtWorld', {
  thisWorld: 'This world',
  dealAnotherWorld: 'Deal another world',
});

export const EDITION_PICKER = messages('plague.editionPicker', {
  rules: 'Rules',
});

export const ADAPTATION_PICKER = messages('plague.adaptationPicker', {
  label: 'Start with an adaptation',
  none: 'None',
  rule: '{rule} It takes the place of one offer.',
  howToEarn: 'Achievements add adaptations to the pool, and a game can start with one of those.',
});

export const ORIGIN_PICKER = messages('plague.originPicker', {
  startCountry: 'Start country',
  searchTapMap: 'Search, or tap the map',
  random: 'Random',
  noCountryMatches: 'No country matches.',
});

export const PATHOGEN_PICKER = messages('plague.pathogenPicker', {
  pathogen: 'Pathogen',
  itsPlay: '<b>Its play: {name}.</b> {text}',
});

export const RECORDS_DIALOG = messages('plague.recordsDialog', {
  achievements: 'Achievements',
  bests: 'Bests',
  combinations: 'Combinations',
  undiscovered: 'Undiscovered',
  records: 'Records',
  earned: 'Earned',
  notEarned: 'Not earned',
  unlocks: 'Adds the adaptation {name}',
  noWinYet: 'no win yet',
  wonInDays: 'won in {fastestWin, number} days',
  table:
    '{pathogen}, {difficulty, select, casual {casual} normal {normal} brutal {brutal} other {extreme}}',
  finishGameWon: 'Finish a game, won or lost, and its score will stand here.',
});

export const SETUP_BRIEF = messages('plague.setupBrief', {
  startsWith: 'Starts with the adaptation {name}.',
  genesLentGame: 'Genes, lent for this game: {geneNames}',
});

export const START = messages('plague.start', {
  scenarioOwnStart: 'This scenario has its own start country.',
  newPlague: 'New plague',
  scenarios: 'Scenarios',
  records: 'Records',
  worldMap: 'World map',
  nameYourDisease: 'Name your disease',
  leaveThisScenario: 'Leave this scenario',
  difficulty: 'Difficulty',
  classicRulesWithout: 'Classic rules, without a Director',
  more: 'More',
  beginAnywhere: 'Begin anywhere',
  beginIn: 'Begin in {place}',
  airport: 'airport',
  port: 'port',
  landBorders: 'land borders',
  whereDoesBegin: 'Where does it begin?',
  people: '{character} · {population} people',
  tapCountryBusy: 'Tap a country. Busy, crowded ones are kindest.',
  waysOut: 'Ways out: {series}',
});
