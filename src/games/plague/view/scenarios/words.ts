import { messages } from '../../../../language/messages';

export const LIVING_FIELDS = messages('plague.livingFields', {
  playsVariantsTwists: 'Plays, variants and twists',
  bannedPlays: 'Banned plays',
  variantSpeed: 'Variant speed ×',
  dealTwists: 'Deal {count, plural, one {a twist} other {# twists}} at random',
  itsOwnTwists: 'Its own twists',
});

export const SCENARIO_DIALOG = messages('plague.scenarioDialog', {
  campaign: 'The campaign: {stars, number} of {most, number} stars. Take its steps in any order.',
  teaches: 'Teaches: {lesson}',
  saved: 'Saved “{name}”.',
  play: 'Play {name}',
  under: 'Under {edition}',
  editCopy: 'Edit a copy of {name}',
  myScenario: 'My scenario',
  makeYourOwn: 'Make your own',
  scenarios: 'Scenarios',
  edit: 'Edit {name}',
  export: 'Export {name}',
  copyLinkTo: 'Copy link to {name}',
  delete: 'Delete {name}',
  willGoneDevice: '\u2068{deleting}\u2069 will be gone from this device.',
  deleteThisScenario: 'Delete this scenario?',
});

export const SCENARIO_EDITOR = messages('plague.scenarioEditor', {
  alreadyScenarioName: 'You already have a scenario of this name.',
  chooseAnother: 'Choose another.',
  notSaved: 'Not saved. {fault}',
  failed: 'Not saved. {cause}',
  saveAndPlay: 'Save and play',
  scenarioEditor: 'Scenario editor',
  story: 'Story',
  theStart: 'The start',
  country: 'Country',
  playersChoice: "Player's choice",
  pathogen: 'Pathogen',
  difficulty: 'Difficulty',
  dna: 'DNA',
  traitsOwned: 'Traits owned',
  measuresEverywhere: 'Measures everywhere',
  theWorld: 'The world',
  temperatureC: 'Temperature +°C',
  multiplier: '{name} ×',
  timedEvents: 'Timed events',
  theGoal: 'The goal',
  goal: 'Goal',
  ofTheWorld: '% of the world',
  byDay: 'By day',
  noLimit: 'No limit',
  twoStarsDay: 'Two stars by day',
  threeStarsDay: 'Three stars by day',
  loseIfDisease: 'Lose if the disease is noticed',
  scenarioChangesNot: 'This scenario has changes that are not saved.',
  discardYourChanges: 'Discard your changes?',
  discard: 'Discard',
});

export const GOAL_NAMES = messages('plague.scenarioEditor.goalNames', {
  kill: 'Kill',
  infect: 'Infect',
  rule: 'Rule',
});

export const TIMED_EVENTS = messages('plague.timedEvents', {
  event: '{name} ({effects})',
  numbered: 'Event {index, number}',
  day: 'Day',
  field: 'Event',
  whereIfLocal: 'Where, if local',
  anywhere: 'Anywhere',
  removeEvent: 'Remove event',
  addAnEvent: 'Add an event',
});

export const EDITOR_FAULTS = messages('plague.editorFaults', {
  diseaseNoticedOnce: 'This disease is noticed at once, so it would lose on day 1.',
  theseTermsWould: 'These terms would lose on day 1.',
  threeStarsDay:
    'Three stars by day {three, number} would be easier than two by day {two, number}.',
  gameEndsDay: 'The game ends on day {lastDay, number}, so the days for stars cannot be later.',
  pathogen: '{pathogen, select, zombie {zombie} other {mindworm}}',
  twists: 'twists',
  playsToBan: 'plays to ban',
  variantSpeed: 'variant speed',
  noChangeFirst: '{editionNames} has no {list}. Change that first.',
});

export const EDITOR_FIELDS = messages('plague.editorFields', {
  add: 'Add…',
  atMost: 'At most {most, number}',
  remove: 'Remove {name}',
  outOfRange: 'This takes a number from {low, number} to {high, number}.',
  notWhole: 'This takes a whole number from {low, number} to {high, number}.',
});

export const TERMS_TEXT = messages('plague.termsText', {
  noPlays: 'No plays',
  banned: 'Banned: {list}',
  day: 'Day {day, number}: {name}, {country}',
  worldEvent: 'Day {day, number}: {name}',
  rules: '{editionNames} rules',
  with: '{name} with {list}',
  beginsIn: 'Begins in {place}',
  dna: '{dna, number} DNA',
  world: '{name} world',
  variantSpeed: 'Variant speed ×{variantSpeed, number}',
  everywhere: 'Everywhere: {list}',
  moreStarsDays: 'More stars by days {two, number} and {three, number}',
});
