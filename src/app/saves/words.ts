import { messages } from '../../language/messages';

export const IMPORT_DIALOG = messages('app.importDialog', {
  app: 'App',
  yours: 'Yours: {save}',
  gameAndKind: '{game} {kind}',
  anotherImportName: 'Another in this import has its name',
  already: 'You have this already',
  gameTitle: '{game}: {title}',
  importedItems: 'Imported {items, plural, one {# item} other {# items}}.',
  importing: 'Importing…',
  importItems: 'Import {items, plural, one {# item} other {# items}}?',
  nothingChangedYet: 'Nothing has changed yet. Whatever is replaced is kept as a backup.',
  otherItemsCannot:
    '{count, plural, one {# other item} other {# other items}} cannot be read, and will be left out. {faults}',
});

export const CHOICE_NAMES = messages('app.importDialog.choiceNames', {
  add: 'Add',
  merge: 'Merge',
  both: 'Keep both',
  replace: 'Replace',
  skip: 'Skip',
});

export const LISTING_ROW = messages('app.listingRow', {
  open: 'Open {title}',
  replay: 'Replay {title}',
  copyLinkTo: 'Copy link to {title}',
  export: 'Export {title}',
  backupsOf: 'Backups of {title}',
  delete: 'Delete {title}',
  backups: 'Backups: {title}',
  openPlaceGame: 'Open this in place of your game?',
  willKeptHere: '<bdi>{game}</bdi> will be kept here as a save.',
  deleteThis: 'Delete this?',
  backupsWillGone: '<bdi>{title}</bdi> and its backups will be gone from this device.',
});

export const PASTE_DIALOG = messages('app.pasteDialog', {
  openALink: 'Open a link',
  pasteTheLink: 'Paste the link',
});

export const PERSISTENCE = messages('app.persistence', {
  browserSaidNo: 'The browser said no. Export your saves now and then.',
  browserAgreedNot: 'This browser has agreed not to clear your saves by itself.',
  browserMayClear:
    'A browser may clear saves when it is short of room, and Safari can after a week without a visit.',
  canAskNot: 'You can ask it not to, and it may ask you to confirm.',
  askKeepSaves: 'Ask to keep saves',
});

export const SAVES = messages('app.saves', {
  theApp: 'The app',
  nothingSaved: 'Nothing saved',
  savesAndFiles: 'Saves and files',
  files: 'Files',
  exportEverything: 'Export everything',
  importAFile: 'Import a file',
  openALink: 'Open a link',
  allLivesBrowser:
    'All of this lives in this browser only. Export it to move it, or to keep it safe. You can also drop a file on any screen.',
});

export const IMPORTING = messages('app.importing', {
  wasNotImported: '\u2068{name}\u2069 was not imported. {cause}',
  thereNothingImport: 'There is nothing in that to import.',
  checkingLargeFile: 'Checking a large file. This can take a minute.',
});

export const LISTINGS = messages('app.listings', {
  thereNothingExport: 'There is nothing to export yet.',
  part: '{stem}, part {part, number}',
  exportedItems: 'Exported {items, plural, one {# item} other {# items}}.',
  leftOutUnreadable:
    'Left out {count, plural, one {# unreadable item} other {# unreadable items}}. Export each from its own row.',
});

export const SLOT_NAMES = messages('app.listings.slotNames', {
  own: 'Your game',
  daily: 'Daily challenge',
  side: 'Game on the side',
  duel: 'Duel by link',
});
