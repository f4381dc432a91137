import type { Refusal as AnyRefusal, WordedRules } from '../../../engine/rules';
import { COUNTRY_WORDS, countryAtStart, countryInText } from '../../../language/countries';
import { termOf, type RunHeadline } from '../../../language/headlines';
import { messages } from '../../../language/messages';
import { COUNTRIES } from '../../../world/countries';
import { rules } from '../rules';
import type { Refusal } from '../rules/apply';
import { roundOf, roundsPlayed, seatsToMove } from '../rules/duel/rounds';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';
import { DISEASE_WORDS } from './diseases';
import { ORDER_NAMES } from './names';

export const WORDS_WORDS = messages('containment.words', {
  gameOver: 'This game is over.',
  textbookRunTakes: 'A textbook run takes no orders.',
  noCrisis: 'No such crisis is waiting there.',
  tooFar: 'That team would not be there in time.',
  busy: 'That team is busy for {days, plural, one {# more day} other {# more days}}.',
  noInfluence: 'You have no influence left.',
  notOffered: 'That capability is not on offer.',
  noSuchTier: 'The policy has no such level of cases.',
  noSuchOrder: '{order} is not an order of its own in this edition.',
  willing: '{country} is not standing in your way.',
  noDuel: 'That is a move in a duel.',
  wrongSeat: 'In a duel every move names its seat, and that one is not this seat’s to make.',
  designed: 'The disease has been designed already.',
  undesigned: 'The disease has yet to be designed.',
  committed: 'Your moves for this round are committed.',
  oneMoveThere: 'You have a move there already this round.',
  enoughMoves: 'That is as many moves as a round takes.',
  noCases: 'Nobody there has it.',
  noDna: 'That takes {cost, number} DNA, which you do not have.',
  noSuchTeam: 'You have no such team.',
  nothingWaitingAnswer: 'Nothing is waiting for an answer.',
  stageNoShort: 'This stage has no short cut left.',
  fundVaccineBefore: 'Fund the vaccine before you hurry it.',
  teamAlreadyPosted: 'That team is already posted to {place}.',
  takesFundsWhich: 'That takes {price, number} funds, which you do not have.',
});

function refusalText(given: AnyRefusal): string {
  const refusal = given as Refusal;
  switch (refusal.type) {
    case 'over':
      return WORDS_WORDS.gameOver();
    case 'textbook':
      return WORDS_WORDS.textbookRunTakes();
    case 'noDna':
      return WORDS_WORDS.noDna({ cost: refusal.cost });
    case 'noDuel':
    case 'wrongSeat':
    case 'designed':
    case 'undesigned':
    case 'committed':
    case 'oneMoveThere':
    case 'enoughMoves':
    case 'noCases':
    case 'noCrisis':
    case 'tooFar':
    case 'noInfluence':
    case 'notOffered':
    case 'noSuchTier':
      return WORDS_WORDS[refusal.type]();
    case 'busy':
      return WORDS_WORDS.busy({ days: refusal.days });
    case 'noSuchOrder':
      return WORDS_WORDS.noSuchOrder({ order: ORDER_NAMES[refusal.order]() });
    case 'willing':
      return WORDS_WORDS.willing({ country: countryAtStart(refusal.country) });
    case 'noTeam':
      return WORDS_WORDS.noSuchTeam();
    case 'noDilemma':
      return WORDS_WORDS.nothingWaitingAnswer();
    case 'noShortCut':
      return WORDS_WORDS.stageNoShort();
    case 'unfunded':
      return WORDS_WORDS.fundVaccineBefore();
    case 'alreadyThere':
      return WORDS_WORDS.teamAlreadyPosted({ place: countryInText(refusal.country) });
    case 'tooDear':
      return WORDS_WORDS.takesFundsWhich({ price: refusal.price });
  }
}

function headline(state: State): RunHeadline {
  const { name, real, origin, day, duel, ending } = state;
  if (duel) {
    const turn =
      ending || duel.against !== 'link'
        ? 'none'
        : seatsToMove(state).includes(duel.seat)
          ? 'mine'
          : 'theirs';
    const round = ending ? roundsPlayed(state) : roundOf(state);
    return {
      id: 'duelRound',
      values: {
        name: name ?? '',
        isNamed: String(name !== null),
        seat: duel.against === 'device' ? 'both' : duel.seat,
        round,
        turn,
      },
    };
  }
  const known = name ?? (real && termOf(DISEASE_WORDS[real].name));
  if (known) return { id: 'namedDay', values: { name: known, day } };
  return {
    id: 'outbreakDay',
    values: { country: termOf(COUNTRY_WORDS[COUNTRIES[origin].id].name), day },
  };
}

export const wordedRules = {
  ...rules,
  words: { headline, refusal: refusalText },
} satisfies WordedRules<Setup, State, Command>;
