import { messages } from '../../../../language/messages';

export const LEAD = messages('containment.lead', {
  growingInCountries: 'growing in {countries, plural, one {# country} other {# countries}}',
  shrinking: 'It will shrink wherever it is reported. It may be where nobody tests.',
  result: 'Result',
});

export const SITUATION_MAP = messages('containment.situationMap', {
  worldMap: 'World map',
});

export const TIME_LAPSE = messages('containment.timeLapse', {
  whatWasReported: 'What was reported',
  whatWasTrue: 'What was true',
  casesDeadDay: '{cases} cases and {dead} dead by day {day, number}',
});
