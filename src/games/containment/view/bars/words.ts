import { messages } from '../../../../language/messages';

export const BOTTOM_BAR = messages('containment.bottomBar', {
  standing: 'Standing',
  funds: 'Funds',
  shortAWeek: '{netFunds, number} short a week',
  aWeek: '{netFunds} a week',
  trust: 'Trust',
  trustAWeek: '{netTrust} a week',
  goneIn: '{days, plural, one {# day} other {# days}} left',
  teams: 'Teams',
  freeOf: 'of {teams, number} can go',
  influence: 'Influence',
  toSpend: 'to spend',
  about: '~{count}',
  dead: 'Dead',
  limit: 'limit {count}',
  noLimit: 'no limit',
  vaccine: 'Vaccine',
});

export const VACCINE_TRACK = messages('containment.vaccineTrack', {
  notFunded: 'Not funded',
  dosesAboutDays: 'Doses in about {days, plural, one {# day} other {# days}}',
  shortOfFunds: 'Short of funds: {days, plural, one {# day} other {# days}}',
  protectedOf: '{protectedShare} protected, of {goal}',
});
