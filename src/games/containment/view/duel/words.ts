import { messages } from '../../../../language/messages';

export const NEW_DUEL = messages('containment.newDuel', {
  title: 'Duel',
  line: 'One of you is the disease, and the other stops it. Twelve rounds at most, each a month.',
  against: 'Against',
  computer: 'The computer',
  device: 'This device',
  link: 'By link',
  deviceLine: 'You pass it back and forth, with a cover between you.',
  linkLine:
    'You send a link after each turn, by any chat or mail. It holds the whole duel, so its secrets rest on trust: anyone who takes a link apart can read them.',
  strength: 'Its strength',
  seat: 'Your seat',
  name: 'Name this duel',
  begin: 'Begin the duel',
});

export const DUEL_BAR = messages('containment.duelBar', {
  round: 'Round {round, number} of {most, number}',
  commit: 'Commit',
  draftFirst: 'Give your draft or drop it first.',
});

export const COVER = messages('containment.cover', {
  title: '{seat, select, agency {Pass it to the agency} other {Pass it to the disease}}',
  line: 'What comes next is secret from the other seat.',
  iAm: '{seat, select, agency {I am the agency} other {I am the disease}}',
  lift: 'Lift the cover',
  sayFirst: 'Say who you are first.',
});

export const SENDING = messages('containment.sending', {
  title: 'Send your turn',
  line: '{seat, select, agency {It is the disease’s turn.} other {It is the agency’s turn.}} Send this link, and open the one that comes back.',
  link: 'Link for the other seat',
  trust:
    'The link holds the whole duel, secrets and all. The app hides them, but they rest on trust.',
  tooLong:
    'This duel has grown too long for a link. Export it from Share in the menu, to finish on one device.',
  ending: 'Copy the link to the ending',
});

export const DUEL_LINK = messages('containment.duelLink', {
  invited:
    '{seat, select, agency {A duel: you are the agency} other {A duel: you are the disease}}',
  accept: 'Take this seat',
  goOn: 'Open the duel',
  own: {
    title: 'You sent this link',
    line: 'It is for the other seat. Send it to them, and open the one that they send back.',
  },
  opened: { title: 'You have opened this link before', line: 'The duel is as you left it.' },
  old: {
    title: 'This link is an old one',
    line: 'The duel has moved on since, and nothing of it has been lost.',
  },
  differs:
    'Its round {round, number} is not the one that was played here. One of you has taken a move back.',
  forged: 'It holds moves for your seat that were not made on this device.',
});

export const MONTH = messages('containment.month', {
  title: 'Month {round, number}',
  plan: 'Plan round {round, number}',
  drewATeam: '{move} It drew a team.',
  quiet: 'Nothing that was set in motion has come due yet.',
  clues: '{count, plural, one {There is # new clue} other {There are # new clues}} on the map.',
  onItsWay: 'The agency has now seen the clues to your last moves, which land this coming month.',
});

export const DISEASE = messages('containment.diseaseSeat', {
  moves: 'Moves',
  design: 'Design',
  worldMap: 'World map',
  whatAreYou: 'What are you?',
  origin: 'Origin (or tap the map)',
  release: 'Begin in {place}',
  chooseFirst: 'Choose what you are, and where you begin.',
  nowhere: 'Choose…',
  country: 'Country',
  targets: 'Most cases, and most people',
  infected: '{count} infected',
  orders: 'distancing {distancing, number}, travel checks {travel, number}',
  teamHere: 'a team is here',
  trait: 'Mutation',
  bluff: 'Bluff: the same clue, for no DNA',
  priced: '{move} · {cost, number} DNA',
  bluffed: '{move} · bluff',
  wise: 'weaker: tried here before',
  plan: 'This round: {count, number} of {most, number} moves',
  takeBack: 'Take back: {move}',
  mark: '{move}, in {place}',
  standing: 'Standing',
  dna: 'DNA',
  aRound: '+{income, number} a round',
  infectedNow: 'Infected',
  countries: 'in {countries, plural, one {# country} other {# countries}}',
  dead: 'Dead',
  winAt: 'win at {count}',
  trust: 'Their trust',
  winAtNone: 'win at 0',
  protected: 'Dosed',
  loseAt: 'lose at {share}',
});

export const DUEL_GUIDE = messages('containment.duelGuide', {
  guide: 'Guide',
  gotIt: 'Got it',
  skip: 'Skip guide',
  agency: [
    'Set a policy, and send a team. Then commit: your orders run by themselves for a month.',
    'The violet rings are clues to the disease’s moves. A team in that country stops one. You have too few teams, and some clues are bluffs.',
    'A crisis needs a team too. Hold on until a vaccine protects the world, and do not run out of trust.',
  ],
  disease: [
    'Tap a country and choose a move. It leaves a clue this month and lands the next, unless a team gets there. Bluffs draw teams away.',
    'Carriers suit big countries with no cases, gatherings those with many, and rumours those under lockdown. Unspent DNA keeps.',
    'A country grows wise to a move that is tried there twice. Win by deaths, or by wearing out their trust, before the vaccine.',
  ],
});

export const DUEL_END = messages('containment.duelEnd', {
  won: '{seat, select, agency {The agency wins} other {The disease wins}}',
  how: '{ending}, in round {round, number}. The disease was a {kind} from {place}.',
  round: 'Round {round, number}',
  nothing: 'Nothing.',
  rematch: 'Rematch, with seats swapped',
});
