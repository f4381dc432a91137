import { messages } from '../../../../language/messages';

export const FIELD_PANEL = messages('outbreak.fieldPanel', {
  openField: 'Open field',
  town: 'Town',
  otherSidesWould: "This and the other side's {other, number}% would pass 100%.",
  width: 'Width',
  height: 'Height',
  peopleOfCells: 'People, % of cells',
  zombiesOfCells: 'Zombies, % of cells',
  terrain: 'Terrain',
  theseActOnce:
    'These act at once. New land comes populated, a new density thins that side or adds to it, and a new terrain replaces the walls.',
  clearTheField: 'Clear the field',
  newTerrainReplaces: 'A new terrain replaces every wall, yours too.',
  whatPaintedBeyond: 'What you painted beyond the new edge will be gone.',
  changeLandPainted: 'Change the land you painted?',
  change: 'Change',
  everyoneEveryWall:
    'Everyone, every wall and the chart will go, and leave you an empty field to paint.',
  askToClear: 'Clear the field?',
  clear: 'Clear',
  tooLarge: 'This is too large: fields go up to {side}×{side}.',
});

export const ODDS_PANEL = messages('outbreak.oddsPanel', {
  freshFields: 'Fresh fields',
  thisField: 'This field',
  peopleWin: 'People win',
  zombiesWin: 'Zombies win',
  intervalTo: '95% interval {low} to {high}',
  medianTurns: 'Median {turns, plural, one {# turn} other {# turns}}',
  runsUndecidedAfter:
    '{runs, plural, one {# run} other {# runs}} undecided after {oddsTurnLimit, number} turns.',
  oddsStopField:
    'Odds stop at {width, number}×{height, number}, and this field has more cells than that.',
  oddsNeedBoth: 'Odds need both people and zombies.',
  startEachRun: 'Start each run from',
  playsTheseSettings: 'Plays these settings on a new field, {oddsRuns, number} times.',
  playsFieldStands: 'Plays on from the field as it stands, {oddsRuns, number} times.',
  workOutOdds: 'Work out the odds',
  runsPlayed: 'Runs played',
  fieldSettingsChanged: 'The field or its settings have changed. Work out the odds again.',
  runsFreshFields: '{count, number} of {oddsRuns, number} runs, from fresh fields.',
  runsTurn: '{count, number} of {oddsRuns, number} runs, from turn {turn, number}.',
});

export const RESET_SETTINGS = messages('outbreak.resetSettings', {
  rulesThoseAgain: 'The rules are those of {name} again. Your painted field stays as it is.',
  settingsThoseAgain: 'The settings are those of {name} again.',
  resetTheSettings: 'Reset the settings',
});

export const RULES_PANEL = messages('outbreak.rulesPanel', {
  staminaStepsRun: 'Stamina is steps run before a rest, energy is turns without a bite. 0 is off.',
  zombieIntelligence: 'Zombie intelligence',
});

export const ROWS = messages('outbreak.rulesPanel.rows', {
  equal: 'Equal numbers',
  morePeople: 'The person has more company',
  moreZombies: 'The zombie has more company',
});

export const OUTCOMES = messages('outbreak.rulesPanel.outcomes', [
  'Bitten %',
  'Killed %',
  'Escape %',
]);

export const NUMBERS = messages('outbreak.rulesPanel.numbers', {
  findRate: 'Find rate %',
  sight: 'Sight, cells',
  stamina: 'Human stamina',
  energy: 'Zombie energy',
});

export const MINDS = messages('outbreak.rulesPanel.minds', {
  shambling: 'Shambling: at random',
  distracted: 'Distracted: chases half the time',
  direct: 'Direct: straight at you (Classic)',
  cunning: 'Cunning: finds a way round walls',
});

export const WATCH_PANEL = messages('outbreak.watchPanel', {
  people: 'People',
  zombies: 'Zombies',
  peopleZombiesTurn: 'People and zombies, by turn',
  speed: 'Speed',
  turnsASecond: '{turns, plural, one {# turn} other {# turns}} a second',
  presets: 'Presets',
  exportCsv: 'Export CSV',
});

export const TOLLS = messages('outbreak.watchPanel.tolls', {
  bitten: 'Bitten',
  killed: 'Killed',
  starved: 'Starved',
  found: 'Found',
});
