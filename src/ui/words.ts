import { messages } from '../language/messages';

/** Words that many screens need, in the same sense. */
export const COMMON = messages('app.common', {
  back: 'Back',
  backToGame: 'Back to game',
  cancel: 'Cancel',
  close: 'Close',
  continue: 'Continue',
  copyLink: 'Copy link',
  credits: 'Credits',
  delete: 'Delete',
  export: 'Export',
  home: 'Home',
  import: 'Import',
  name: 'Name',
  newGame: 'New game',
  open: 'Open',
  play: 'Play',
  save: 'Save',
  settings: 'Settings',
  share: 'Share',
  tryAgain: 'Try again',
  undo: 'Undo',
  day: 'Day {day, number}',
  /** A headline has no full stop of its own. */
  sentence: '{headline}.',
});

export const CONTROLS = messages('app.controls', {
  inField: '{field}: {problem}',
  entry: '<b>{name}.</b> {text}',
  keys: 'Keys',
  workFailed: 'That could not be worked out. Reload and try again.',
  spaceKey: 'Space',
  result: 'Result',
  closeResult: 'Close the result',
  stars: '{earned, number} of 3 stars',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
});

export const NUMBER_FAULTS = messages('app.numberFaults', {
  notNumber: 'Enter a number, such as 5 or 0.5.',
  ambiguous: 'This could be {small} or {large}. Write thousands with no mark.',
  notWhole: 'This must be a whole number from {low, number} to {high, number}.',
  outOfRange: 'This must be from {low, number} to {high, number}.',
});
