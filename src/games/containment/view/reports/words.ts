import { messages } from '../../../../language/messages';

export const COUNTRY_LIST = messages('containment.countryList', {
  team: 'team',
  hospitalsFull: 'hospitals full',
  findACountry: 'Find a country',
  aDay: '{count} a day',
  rR: 'R {r}',
  moreSearchAny: 'And {count, number} more. Search for any.',
  noCountryMatches: 'No country matches.',
  noCountryReports: 'No country reports cases.',
});

export const AGENCY = messages('containment.agency', {
  team: 'Team {name}',
  atBase: 'Free, at the base',
  travelling: 'Free, and on its way to {place}',
  posted: 'Free, and working in {place}',
  busy: 'Busy in {place} for {days, plural, one {# more day} other {# more days}}',
  practice: '{skill} ×{count, number}',
  teamsDo: 'A team finds the cases where it stands, slows them, and studies the disease.',
  teamsLearn:
    'A team finds the cases where it stands, slows them, and studies the disease. Each crisis that it meets makes it quicker at the next of that kind.',
  influence: 'Influence · {influence, number}',
  influenceDoes:
    'It makes a government give way, or settles some crises. Each new capability comes with 1 more.',
  givingWay: 'giving way for now',
});

export const DISEASE_FILE = messages('containment.diseaseFile', {
  studied: 'Studied',
  studiedTeamsCountries: '{study} studied. Teams in countries with cases narrow these ranges.',
  variantsFound: 'Variants found',
  deathsReported: 'Deaths reported',
  deathsThoseLikely: 'Deaths, with those likely missed',
});

export const LEDGERS = messages('containment.ledgers', {
  trustStartLose:
    'Trust is {trust, number}, from {opening, number} at the start. At 0 you lose. The more you have, the more people comply and governments give.',
  cause: 'Cause',
  aWeek: 'A week',
  soFar: 'So far',
  inAll: 'In all',
  weekCountedOrders:
    'A week is counted with your orders at the strength that they are heading for.',
  income: 'Income',
  vaccine: 'Vaccine',
  orderCostsMore:
    'An order costs more in a bigger country. If funds run out, every order weakens and trust falls.',
});

export const REPORTS = messages('containment.reports', {
  report: 'Report',
});

export const TITLES = messages('containment.reports.titles', {
  countries: 'Countries',
  agency: 'Agency',
  disease: 'Disease',
  vaccine: 'Vaccine',
  trust: 'Trust',
  funds: 'Funds',
  news: 'News',
});

export const VACCINE_PANEL = messages('containment.vaccinePanel', {
  none: 'None',
  lean: 'Lean',
  full: 'Full',
  allOut: 'All out',
  status:
    '<b>{status}.</b> You win once it protects {goal} of the world. It works for {efficacy} of those who get it.',
  fundingAWeek: 'Funding · {cost, number} a week',
  funding: 'Funding',
  whoGetsDoses: 'Who gets doses first',
  takeRiskGo: 'Take a risk to go faster',
});
