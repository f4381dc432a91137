import { messages } from '../../language/messages';

export const LESSONS = messages('app.lessons', {
  title: 'What turned it',
  working: 'Playing your game again, one move at a time…',
  failed: 'That could not be worked out.',
  none: 'None of the moves that were tried, left out or made sooner, changes the result much.',
  move: '<b>Day {day, number}. {move}</b>',
  without:
    'Without that, the same moves {status, select, won {win on} lost {lose on} other {have not finished by}} day {day, number}.',
  sooner:
    'With that {days, plural, one {# day} other {# days}} sooner, the same moves {status, select, won {win on} lost {lose on} other {have not finished by}} day {day, number}.',
  playFrom: 'Play from here',
  playFromDay: 'Play from here: day {day, number}',
  watch: 'Watch how it could be won',
  computerLost: 'The computer lost this world too.',
  targetMet: 'You beat today’s target of {target, number} points.',
  targetMissed: 'Today’s target was a win with more than {target, number} points.',
});

export const BRIEFING = messages('app.briefing', {
  title: 'Daily challenge, {date}',
  working: 'The computer is playing it first…',
  target:
    'Your target: win with more than {target, number} points, which is what the computer scored.',
  anyWin: 'Your target: any win. The computer did not manage one.',
  streak:
    '{days, plural, =0 {Finish it to begin a streak.} one {You have a streak of # day.} other {You have a streak of # days.}}',
  begin: 'Begin',
});
