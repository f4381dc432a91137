import { messages } from '../../../language/messages';

export const GUIDE = messages('containment.guide', {
  guide: 'Guide',
  skipGuide: 'Skip guide',
  startTheClock: 'Start the clock',
  goOn: 'Go on',
  send: 'Something is spreading in {place}. A team would find more of its cases, and slow them, until you need it elsewhere.',
  sendTeamThere: 'Send a team there',
  policy:
    'The fewer people each case infects, the slower it grows. Below 1, it shrinks. Your policy holds wherever it turns up.',
  draftAPolicy: 'Draft a policy',
  changeStrengthsIf: 'Change the strengths if you like, then set the policy.',
  go: 'You lose if trust runs out, or if too many die. Keep an eye on both, below.',
  crisis:
    'A crisis. Its ring counts the days that you have. A team is the best answer, but is then busy for weeks.',
  openTheCrisis: 'Open the crisis',
  tiers:
    'You cannot afford to be strict everywhere. Let the policy tighten by itself where there are many cases.',
  government:
    'An order is only a request, and this government has its own ideas. You have a little influence.',
  showMe: 'Show me',
});

export const HELP = messages('containment.help', {
  pause: 'Pause',
  speed: 'Speed',
  findACountry: 'Find a country',
  nextCrisis: 'Open the next crisis',
  goOrders: 'Go to the orders',
  giveDraftedOrder: 'Give the drafted order',
  sendTeamChosen: 'Send a team to the chosen country',
  esc: 'Esc',
  dropOrderBeing: 'Close a crisis, drop a draft, or go back to the policy',
  diseaseVaccineTrust: 'Agency, disease, vaccine, trust, funds, news',
  moveTheMap: 'Move the map',
  runWorldsHealth:
    'You run the world’s health agency. Win by ending the outbreak, or by protecting {goal} of the world with a vaccine. You lose if trust runs out, if deaths pass your limit, or after a year.',
  policy: 'One policy',
  policyHolds:
    'It holds wherever cases are found, and can tighten as they rise. Tap a country to make an exception. Cases shrink while each infects fewer than 1, and orders take about a week to take hold.',
  tracing:
    'Testing and tracing cost funds. They miss spread without symptoms, and many cases swamp them.',
  distancing: 'Distancing costs trust, and always works, until people tire of it.',
  travel: 'Travel checks buy time, and no more.',
  crises: 'Crises',
  crisesCount:
    'Each counts down on the map. Send a team in time, pay in some other way, or let it happen. A team is busy for weeks, and is quicker at what it has done before. Some answers come back to you.',
  governments: 'Governments',
  governmentsAnswer:
    'A few big ones have a temper, which differs in each game. Influence makes one give way for a time.',
  duel: 'A duel',
  duelIs:
    'One player is the disease. Both commit their moves, and a month plays out. Each move of the disease leaves a clue, and lands in the month after, unless a team is in that country. Some clues are bluffs. Nobody wins in the first four rounds, and the disease wins if twelve go by.',
  seeOnlyReports: 'You see only reports',
  theyComeDays:
    'They come days late. A hatched country has too few tests to know. A free team finds the cases where it stands, slows them, and studies the disease.',
  gameNotForecast: 'This is a game, and not a forecast.',
  guideFirstMoves: 'Guide the first moves',
});

export const BRIEF = messages('containment.brief', {
  canYouStop: 'Can you stop {name}?',
  itBegins: 'It begins in {place}, and will mutate in the order that its maker chose.',
});
