import { messages } from '../../language/messages';

export const DAILIES = messages('app.dailies', {
  underWay: 'Under way',
  notPlayedYet: 'Not played yet',
  copyYourResult: 'Copy your {title} result',
  onTheSide: '{title}, on the side',
  continueSideGame: 'Continue your side game of {title}',
  todaysChallenges: 'Today’s challenges',
  sameEveryone: '{date}. The same for everyone.',
});

export const GAME_CARDS = messages('app.gameCards', {
  play: 'Play {title}',
});

export const HOME = messages('app.home', {
  sixGamesAbout: 'Six games about contagion. Wash your hands afterwards.',
  savesAndFiles: 'Saves and files',
  moreGames: 'More games',
});

export const DUELS = messages('app.duels', {
  inHand: 'Duels in hand',
});
