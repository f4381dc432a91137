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
  labLine: 'An epidemic to take apart, and six lessons for a class.',
  nextGoal: 'Next goal',
  start: 'Start',
  allDone: 'Every star, and a win on hard. Try a duel.',
});

export const HOME = messages('app.home', {
  sixGamesAbout: 'Six games about contagion. Wash your hands afterwards.',
  savesAndFiles: 'Saves and files',
  moreGames: 'More games',
});

export const DUELS = messages('app.duels', {
  inHand: 'Duels in hand',
});

export const CALENDAR = messages('app.calendar', {
  title: 'Past challenges',
  streak: '{days, plural, =0 {No streak yet} one {Streak: # day} other {Streak: # days}}',
  earlier: 'Earlier weeks',
  later: 'Later weeks',
  day: '{date}: {standing, select, won {won} lost {lost} other {not played}}',
  result: '{isWon, select, true {Won} other {Lost}}, {score, number} points',
  nothing: 'No challenge was finished on this day.',
});
