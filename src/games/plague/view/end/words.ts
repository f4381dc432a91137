import { messages } from '../../../../language/messages';

export const END_DIALOG = messages('plague.endDialog', {
  cheated: 'cheated',
  hinted: 'hinted',
  rewound: 'rewound',
  imported: 'imported',
  runMarkedSets: 'This run is marked as {list}, so it sets no record and earns nothing.',
  onlyStandardGame:
    'Only a standard game or a built-in scenario sets records and earns achievements.',
  scenarioWonStars:
    'A scenario is won for its stars. The achievements for winning need a standard game.',
  days: 'Days',
  dead: 'Dead',
  alive: 'Alive',
  countries: 'Countries',
  of: 'of {count, number}',
  cure: 'Cure',
  unlocked:
    '{count, plural, one {A new adaptation} other {New adaptations}} for your next game: <b>{names}</b>',
  achievement: 'Achievement',
  grade: 'Grade {grade}',
  score: 'Score',
  gradedPointsAgainst: 'Graded on {points, number} points, against a par of {par, number}.',
  aPersonalBest: 'A personal best',
  yourBestIs: 'Your best is {best, number}',
});

export const PART_NAMES = messages('plague.endDialog.partNames', {
  goal: 'Toward the goal',
  infected: 'People infected',
  countries: 'Countries reached',
  victory: 'Victory',
  speed: 'Speed',
  cure: 'Cure held back',
});

export const RECAP = messages('plague.recap', {
  howWentDay: 'How it went: day {day, number}',
  skip: 'Skip',
});

export const PICTURE = messages('plague.picture', {
  dead: '{dead} dead',
  stillSpreading: 'Still spreading',
  patientZeroMap: 'Patient Zero · the map on day {peak, number}',
});

export const STOP_IT = messages('plague.stopIt', {
  now: 'Now stop it',
  send: 'Dare a friend',
  dare: 'Can you stop {name}? {link}',
});

export const LAST_LIGHTS = messages('plague.lastLights', {
  going: 'One by one, the lights go out.',
  last: 'The last to go is in {city}, in {place}.',
});
