import { messages } from '../language/messages';

export const BACKUPS = messages('app.backups', {
  restoredWhatReplaced: 'Restored. What it replaced is now a backup.',
  thereNoBackups: 'There are no backups of this.',
  countsRewindSets: 'Counts as a rewind, so it sets no record',
  restore: 'Restore',
  downloadThisBackup: 'Download this backup',
  backup: '{game} backup',
});

export const END_ACTIONS = messages('app.endActions', {
  newWorld: 'New world',
  sameWorld: 'Same world',
  copyResult: 'Copy result',
  replay: 'Replay',
});

export const GAME_BAR = messages('app.gameBar', {
  news: 'News',
});

export const GAME_MENU = messages('app.gameMenu', {
  menu: 'Menu',
  resume: 'Resume',
  rewind: 'Rewind',
  saveAs: 'Save as',
  savesAndBackups: 'Saves and backups',
  rulesAndKeys: 'Rules and keys',
  howToPlay: 'How to play {title}',
});

export const SAVE_DIALOG = messages('app.saveDialog', {
  savedFindUnder: 'Saved as “{savedAs}”. Find it under Saves.',
  saveAs: 'Save as',
});

export const SETTINGS_DIALOG = messages('app.settingsDialog', {
  sound: 'Sound',
  music: 'Music',
  effects: 'Effects',
  mute: 'Mute',
  unmute: 'Turn the sound on',
});

export const SPEED_CONTROLS = messages('app.speedControls', {
  speed: 'Speed',
  pause: 'Pause',
  normalSpeed: 'Normal speed',
  fasterNow: 'Faster, now {speed, number}×',
  multiple: '{speed, number}×',
});

export const NEW_RUNS = messages('app.newRuns', {
  gameBeforeUnder: 'The game before this is under Saves as “{name}”.',
  rewoundRunSets: 'Rewound, so this run sets no record. The original is under Saves as “{name}”.',
});

export const RESULTS = messages('app.results', {
  points: '{points, plural, one {# point} other {# points}}',
  runCameFile: 'This run came from a file, so it earns no stars.',
  runWasRewound: 'This run was rewound, so it earns no stars.',
  onlyYouWon:
    '{score, plural, one {# point} other {# points}}. {help, select, true {You won where they lost, but with help.} other {You won where they lost.}}',
  onlyTheyWon: '{score, plural, one {# point} other {# points}}, but they won and you lost.',
  lost: '{score, plural, one {# point} other {# points}} against {target, number}, in a lost game.',
  short:
    '{score, plural, one {# point} other {# points}}, which is {gap, number} short of {target, number}.',
  matched:
    '{help, select, true {You matched {score, plural, one {# point} other {# points}}, but with help.} other {You matched {score, plural, one {# point} other {# points}}.}}',
  beaten:
    '{score, plural, one {# point} other {# points}}. {help, select, true {You beat {target, number} by {gap, number}, but with help.} other {You beat {target, number} by {gap, number}.}}',
  keptOnlyUntil: 'Kept only until this page closes. Export it to be safe.',
  timeUnknown: 'Time unknown',
});

export const STATUS_NAMES = messages('app.results.statusNames', {
  playing: 'In progress',
  won: 'Won',
  lost: 'Lost',
});

export const MARK_NAMES = messages('app.results.markNames', {
  cheated: 'used the cheat',
  hinted: 'used hints',
  rewound: 'rewound',
  imported: 'imported',
});

export const REASON_NAMES = messages('app.results.reasonNames', {
  previous: 'The previous save',
  recent: 'A recent save',
  older: 'About ten minutes earlier',
  newGame: 'Before a new game or a rewind',
  opening: 'Before another run was opened',
  import: 'Before an import',
  migration: 'Before an update',
  restore: 'Before a restore',
  damaged: 'A damaged copy',
});

export const LINK_REFUSAL = messages('app.linkRefusal', {
  linkCouldNot: 'This link could not be opened',
  nothingBeenChanged: 'Nothing has been changed.',
});

export const FINALE = messages('app.finale', {
  skip: 'Skip',
  skipToEnd: 'Skip to the end',
});

export const LANGUAGE_PICKER = messages('app.languagePicker', {
  language: 'Language',
  couldNotLoad: '{language} could not be loaded. Check the connection, and choose it again.',
});
