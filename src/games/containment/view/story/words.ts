import { messages } from '../../../../language/messages';

export const CRISIS = messages('containment.crisisCard', {
  crisis: 'Crisis',
  onMap: '{name}, in {place}: {days, plural, one {# day} other {# days}} left',
  where: '{country} · {days, plural, one {# day} other {# days}} left',
  close: 'Decide later',
  team: 'Team {name}',
  trip: '{days, plural, =0 {Here now} one {There in # day} other {There in # days}}, free again in {busy, number}',
  practised: 'practised ×{count, number}',
  busy: 'Busy for {days, plural, one {# more day} other {# more days}}',
  tooFar: 'Would be too late',
  ifNothing: 'If nobody comes: {effect}.',
  mayReturn: 'That may not be the end of it.',
  onItsWay: 'Team {name} will be there in {days, plural, one {# day} other {# days}}.',
  teamComing: 'Team {name} is on its way',
  needsYou: 'What needs you',
});

export const GOVERNMENT = messages('containment.government', {
  lean: 'Lean on it',
  terms: '1 of your {influence, number} influence, for {days, number} days',
  termsForGood: '1 of your {influence, number} influence, for good',
  yields: 'It gives way for {days, plural, one {# more day} other {# more days}}.',
  yieldsForGood: 'It has given way for good.',
});

export const QUESTIONS = messages('containment.questions', {
  chooseOne: 'Your agency grows. Choose one, for the rest of the game.',
  chooseCapability: 'Choose a capability',
  whoFirst: 'Who gets the first doses?',
  canChange: 'You can change this later, under Vaccine.',
});

export const DILEMMA = messages('containment.dilemma', {
  answerWithinDays: 'Answer within {days, plural, one {# day} other {# days}}',
  fundsTrustNo:
    'You have {funds, number} funds and {trust, number} trust. No answer within {days, plural, one {# day} other {# days}} costs {silence, number} trust.',
});
