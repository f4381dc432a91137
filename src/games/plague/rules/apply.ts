import type { Dice } from '../../../engine/dice';
import { diceFor } from '../../../engine/dice';
import type { Verdict } from '../../../engine/rules';
import { indexOfCountry } from '../../../world/countries';
import { editionOf } from '../data/editions';
import type { PlayId } from '../data/mechanics';
import {
  adapted,
  bubblePopped,
  cheatUsed,
  playMade,
  traitGained,
  traitSold,
  variantPlaced,
} from './actions';
import type { Command } from './command';
import { todaysVariant } from './model/variants';
import { aimAt, suggestedAims } from './plays';
import { whyNotPlay } from './plays/terms';
import { reduce } from './reduce';
import { noTarget, type Refusal } from './refusals';
import type { State } from './state';
import { whyNotBuy, whyNotSell } from './trade';

type Outcome = Verdict<State, Refusal>;

function release(state: State, country: number, dice: Dice): Outcome {
  if (!todaysVariant(state)) return { refused: { type: 'nothingToRelease' } };
  if (state.world.infected[country] === 0) return { refused: { type: 'noCases', country } };
  return { state: reduce(state, variantPlaced, country, dice) };
}

function trade(
  state: State,
  { type, trait, country }: Extract<Command, { trait: string }>,
  dice: Dice,
): Outcome {
  const refused = (type === 'evolve' ? whyNotBuy : whyNotSell)(state, trait);
  if (refused) return { refused };
  const next =
    type === 'evolve'
      ? reduce(state, traitGained, { trait, kind: 'evolved' }, dice)
      : reduce(state, traitSold, trait, dice);
  const isPlaced =
    country && editionOf(state).trait[trait].branch === 'symptom' && todaysVariant(next);
  return isPlaced ? release(next, indexOfCountry(country), dice) : { state: next };
}

function play(
  state: State,
  { type: id, country, option }: Extract<Command, { type: PlayId }>,
  dice: Dice,
): Outcome {
  const refused = whyNotPlay(state, id);
  if (refused) return { refused };
  const target = country ? indexOfCountry(country) : suggestedAims(state, id).at(0)?.country;
  if (target === undefined) return { refused: noTarget(state, id) };
  const aim = aimAt(state, id, target, option);
  if ('type' in aim) return { refused: aim };
  const succeeded = diceFor(String(state.plays.luck), state.world.day)(id).chance(aim.odds);
  const next = reduce(state, playMade, { ...aim, succeeded }, dice);
  if (!aim.trait) return { state: next };
  return release(
    reduce(next, traitGained, { trait: aim.trait, kind: 'recombined' }, dice),
    target,
    dice,
  );
}

/** Checks a command once, and makes one action of it. */
export function apply(state: State, command: Command, dice: Dice): Outcome {
  if (state.world.ending) return { refused: { type: 'over' } };
  switch (command.type) {
    case 'evolve':
    case 'devolve':
      return trade(state, command, dice);
    case 'release':
      return release(state, indexOfCountry(command.country), dice);
    case 'adapt':
      return state.adaptations.offer.includes(command.adaptation)
        ? { state: reduce(state, adapted, command.adaptation, dice) }
        : { refused: { type: 'notOffered' } };
    case 'pop': {
      const bubble = state.disease.bubbles.find(({ id }) => id === command.bubble);
      return bubble
        ? { state: reduce(state, bubblePopped, bubble, dice) }
        : { refused: { type: 'bubbleGone' } };
    }
    case 'cheat':
      return { state: reduce(state, cheatUsed, undefined, dice) };
    default:
      return play(state, command, dice);
  }
}
