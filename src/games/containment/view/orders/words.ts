import { messages } from '../../../../language/messages';

export const CASES_CHART = messages('containment.casesChart', {
  hospitalsFull: 'Hospitals full',
  today: 'Today',
  inDays: 'In {forecastDays, number} days',
});

export const ORDERS = messages('containment.orders', {
  orders: 'Orders',
  nowhereYet: 'No country is at this level today. What you set will hold once one is.',
  dropTheDraft: 'Drop the draft',
  setThePolicy: 'Set the policy',
  setThePolicyFor: 'Set the policy for “{tier}”',
  makeTheException: 'Make the exception for {place}',
  noChangeCost: 'No change in cost today',
  cost: '{funds} funds, {trust} trust a week',
});

export const PLACES = messages('containment.places', {
  policy: 'Policy',
  whereverCases: 'Wherever cases are found',
  whereverAbove: 'From {above, number} cases a day in a million',
  howBad: 'How bad things are',
  findACountry: 'Find a country',
  backToPolicy: 'Back to the policy',
  reportedADay: '{count} reported a day',
  blind: 'Too few tests to know. A team would find out.',
  noCases: 'No cases are reported.',
  held: 'Your orders are enough here.',
  full: 'Its hospitals are full.',
  followsPolicy: 'It follows the policy. Change a strength to make an exception.',
  endException: 'End the exception',
  exceptions: 'Exceptions',
  exceptIn: '{countries, plural, one {# exception} other {# exceptions}}',
  endAll: 'End them all',
});

/** One for each threshold. */
export const TIER_NAMES = messages('containment.tiers', ['A few', 'Some', 'Many', 'Surging']);

export const ORDER_ROW = messages('containment.orderRow', {
  inherited: 'Holds already, by the policy for fewer cases',
  dropped: 'The draft takes this away',
  strength: '{order} {step, number}',
});

export const OUTLOOK = messages('containment.outlook', {
  outlook: 'Outlook',
  theWorld: 'The world',
  newCasesDay: 'New cases a day · {placeName}',
  reported: 'reported',
  likelyTrue: 'likely true',
  forecastCouldNot: 'The forecast could not be worked out.',
  nextDays: 'Next {forecastDays, number} days:',
  aboutThings: 'about {count} as things are',
  withThisOrder: '{count} with this order',
});

export const SLICES_WORDS = messages('containment.slices', {
  eachCaseInfects: 'Each case will infect',
  onAverage: 'On average a case will infect',
  today: '{r} today',
  growing: 'growing',
  shrinking: 'shrinking',
  growingIn:
    '{growing, plural, =0 {shrinking in all {count, number}} other {growing in # of {count, number}}}',
  unchecked: 'R {unchecked} unchecked',
  why: 'Why? What next?',
});

export const TEAM_BUTTON = messages('containment.teamButton', {
  days: '{days, plural, one {# day} other {# days}}',
  arrives: 'A team reaches {place} in {days, plural, one {# day} other {# days}}',
  there: 'A team is in {place}',
  send: 'Send a team to {place}',
  allBusy: 'Every team is busy',
  does: 'finds cases and slows them',
  leaves: 'leaves {place}',
});

export const NOTES = messages('containment.notes', {
  findsOfCases: 'Finds {found} of cases',
  costsFunds: 'Costs funds',
  costsTrust: 'Costs trust',
  keepingUp: 'Tracers keep up',
  traces: 'Finds and isolates cases',
  swamped: 'Tracers are swamped',
  comply: '{complying} comply',
  stopsOfTravel: 'Stops {travel} of travel',
  delaysNoMore: 'Only delays it',
  bedsFull: 'Beds {fullest} full',
  fewerDeaths: 'Fewer deaths',
  softensRestrictions: 'Softens restrictions',
});

export const DISTANCING = messages('containment.notes.distancing', [
  'No large crowds',
  'Venues shut',
  'Lockdown',
]);
export const MASKS_FIRST = messages('containment.notes.masksFirst', [
  'Masks',
  'Venues shut',
  'Lockdown',
]);
