import type { Dice, Random } from '../../../engine/dice';
import type { Verdict } from '../../../engine/rules';
import { indexOfCountry } from '../../../world/countries';
import { termsOf } from '../data/editions';

import { ORDERS, type Order } from '../data/orders';
import { answer } from './dilemmas';
import { applyInDuel, outOfTurn } from './duel/commands';
import { isDuel } from './duel/rounds';
import { decide } from './model/effects';
import { withDirective } from './model/orders';
import { stageOf } from './model/vaccine';
import type { Command, Directive } from './setup';
import type { Agency, State } from './state';
import { choose } from './story/acts';
import { meet, settle } from './story/crises';
import { diceOn } from './story/plot';
import { lean } from './story/tempers';
import { isAwaited, isBusy, sentTo, withTeam } from './teams';
import { withEnding } from './tick';

export type Refusal =
  | { type: 'over' | 'textbook' | 'noTeam' | 'noDilemma' | 'noShortCut' | 'unfunded' }
  | { type: 'noCrisis' | 'tooFar' | 'noInfluence' | 'notOffered' | 'noSuchTier' }
  | { type: 'alreadyThere' | 'willing'; country: number }
  | { type: 'busy'; days: number }
  | { type: 'noDuel' | 'wrongSeat' | 'designed' | 'undesigned' | 'committed' }
  | { type: 'oneMoveThere' | 'enoughMoves' | 'noCases' }
  | { type: 'noDna'; cost: number }
  | { type: 'noSuchOrder'; order: Order }
  | { type: 'tooDear'; price: number };

type Outcome = Verdict<State, Refusal>;

export const shortCutOf = (agency: Agency) =>
  agency.vaccine.rushed.includes(stageOf(agency))
    ? undefined
    : termsOf(agency).shortCuts.at(stageOf(agency));

const withVaccine = (agency: Agency, change: Partial<Agency['vaccine']>): Agency => ({
  ...agency,
  vaccine: { ...agency.vaccine, ...change },
});

function direct(state: State, directive: Directive): Outcome {
  const { measures, tiers } = termsOf(state.agency);
  const levels = directive.type === 'lift' ? {} : directive.levels;
  const order = ORDERS.find((it) => levels[it] !== undefined && !measures.includes(it));
  if (order) return { refused: { type: 'noSuchOrder', order } };
  if (directive.type === 'rule' && !tiers.includes(directive.above))
    return { refused: { type: 'noSuchTier' } };
  return { state: { ...state, agency: withDirective(state.agency, directive) } };
}

function send(state: State, command: Extract<Command, { type: 'send' }>): Outcome {
  const { day, agency } = state;
  const team = agency.teams.at(command.team);
  const to = indexOfCountry(command.to);
  if (!team) return { refused: { type: 'noTeam' } };
  if ((command.crisis ? isAwaited : isBusy)(team, day))
    return { refused: { type: 'busy', days: team.busyUntil - day } };
  if (command.crisis) return withEnd(meet(state, command.team, to, command.crisis));
  if (team.to === to) return { refused: { type: 'alreadyThere', country: to } };
  return { state: { ...state, agency: withTeam(agency, command.team, sentTo(state, team, to)) } };
}

function rush(state: State, random: Random): Outcome {
  const shortCut = shortCutOf(state.agency);
  if (!shortCut) return { refused: { type: 'noShortCut' } };
  if (state.agency.vaccine.funding === 0) return { refused: { type: 'unfunded' } };
  const stage = stageOf(state.agency);
  const { agency, wentBadly } = decide(state, shortCut, random);
  return {
    state: {
      ...state,
      agency: withVaccine(agency, { rushed: [...agency.vaccine.rushed, stage] }),
      news: [...state.news, { day: state.day, type: 'rushed', stage, wentBadly }],
    },
  };
}

/** For a command that may spend the last of the trust. */
const withEnd = (outcome: Outcome): Outcome =>
  'state' in outcome ? { state: withEnding(outcome.state) } : outcome;

export function apply(state: State, command: Command, dice: Dice): Outcome {
  if (state.ending) return { refused: { type: 'over' } };
  if (state.mode === 'textbook') return { refused: { type: 'textbook' } };
  const refused = isDuel(state) && outOfTurn(state, command);
  if (refused) return { refused };
  const { day, agency, truth } = state;
  switch (command.type) {
    case 'order':
    case 'rule':
    case 'lift':
      return direct(state, command);
    case 'fund':
      return { state: { ...state, agency: withVaccine(agency, { funding: command.level }) } };
    case 'prioritise':
      return { state: { ...state, agency: withVaccine(agency, { first: command.first }) } };
    case 'send':
      return send(state, command);
    case 'rush':
      // Edition 1 rolled by the number of commands so far, and its runs must still replay.
      return withEnd(
        rush(state, truth.plot ? diceOn(truth.plot, day)(`rush ${stageOf(agency)}`) : dice('risk')),
      );
    case 'answer':
      return withEnd(answer(state, command.choice, dice('risk')));
    case 'settle':
      return withEnd(settle(state, command.crisis));
    case 'lean':
      return lean(state, indexOfCountry(command.on));
    case 'choose':
      return choose(state, command.capability);
    default:
      return isDuel(state) ? applyInDuel(state, command) : { refused: { type: 'noDuel' } };
  }
}
