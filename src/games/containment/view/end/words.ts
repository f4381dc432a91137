import { messages } from '../../../../language/messages';

export const END_DIALOG = messages('containment.endDialog', {
  pauseTimeLapse: 'Pause the time-lapse',
  playTimeLapse: 'Play the time-lapse',
  day: 'Day',
  figure: '{name}: {figure}.',
  belowBest: 'Day {day, number}, <b>{score, number} points</b> (your best is {best, number}).',
  score: 'Day {day, number}, <b>{score, number} points</b>.',
  runHadHelp: 'This run had help or came from a file, so it sets no record.',
  diseaseTruth: 'The disease, in truth.',
  gameNotForecast: 'This is a game, and not a forecast.',
});

export const HINDSIGHT = messages('containment.hindsight', {
  none: 'None',
  livesYouSaved: 'Lives you saved',
  soFar: 'so far',
  broke:
    'Your funds first ran out on day {first, number}. On {days, number} days in all, your orders and the vaccine were short of money.',
  deadByDay: 'Dead by day {day, number}',
  deadThreeYears: 'Dead in three years',
  weekSoonerSaves: 'A week sooner saves',
  you: 'You',
  couldNotWorked: 'That could not be worked out.',
  playingSameOutbreak: 'Playing the same outbreak in other ways…',
  livesSavedAgainst:
    'Lives saved are against the same seed with no orders. The chart counts the dead over three years: a winner’s orders stay in force, and a loser’s lapse. A day of full restrictions is all of them at their strongest everywhere, and lighter ones count in part.',
});

export const RIVALS = messages('containment.hindsight.rivals', {
  planner: 'The computer',
  late: 'The computer, a month late',
  lockdown: 'Lock down everything',
  idle: 'Do nothing',
});

export const RIVALS_WORDS = messages('containment.rivals', {
  initialOfYou: 'Y',
  deadAgainstDays: 'Dead, against days of full restrictions',
  sameOutbreak: 'Same outbreak',
  deadThreeYears: 'Dead in three years',
  daysFullRestrictions: 'Days of full restrictions',
  fundsSpent: 'Funds spent',
  won: 'won',
  lost: 'lost',
});

export const DAWN = messages('containment.dawn', {
  morning: 'Morning, on day {day, number}.',
  nobodyCalls: 'Somebody opens a window. For once, your telephone does not ring.',
});

export const SETTLED = messages('containment.settled', {
  line: 'It is as good as won.',
});
