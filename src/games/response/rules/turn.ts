import type { Dice } from '../../../engine/dice';
import type { Verdict } from '../../../engine/rules';
import { STANDARD } from '../data/balance';
import { build, fly, research, travel, treat } from './actions';
import { withBlows } from './blows';
import { classicInfection } from './classicInfection';
import { playEvent } from './events';
import type { Command } from './input';
import type { Refusal } from './refusal';
import { endingOf, isClassic, roleToPlay } from './selectors';
import { standardInfection } from './standardInfection';
import { LOG_LENGTH, type Blow, type Deed, type Outcome, type Position, type State } from './state';

type Action = Exclude<Command, { type: 'undo' | 'endTurn' }>;

const CLASSIC_COMMANDS: Command['type'][] = ['treat', 'research', 'travel', 'endTurn'];

const logged = ({ log, turn }: State, news: (Deed | Blow)[]) =>
  [...log, ...news.map((what) => ({ turn, what }))].slice(-LOG_LENGTH);

function outcomeOf(position: Position, action: Action): Outcome {
  switch (action.type) {
    case 'treat':
      return treat(position, action.strain);
    case 'research':
      return research(position, action.strain);
    case 'travel':
      return travel(position, action.to);
    case 'fly':
      return fly(position, action.to);
    case 'build':
      return build(position);
    case 'event':
      return playEvent(position, action.event, action.city);
  }
}

function actionsFor(position: Position, { type }: Action): number {
  if (type === 'event') return 0;
  return type === 'research' ? roleToPlay(position).researchActions : 1;
}

/** Everything a player does before ending the turn. None of it rolls dice. */
function act(state: State, action: Action): Verdict<State, Refusal> {
  const { log, undo, ...position } = state;
  const actions = position.actions - actionsFor(position, action);
  if (actions < 0) return { refused: { type: 'noActions' } };
  const outcome = outcomeOf(position, action);
  if ('refused' in outcome) return outcome;
  return {
    state: {
      ...position,
      actions,
      ...outcome.change,
      log: [...log.slice(1 - LOG_LENGTH), { turn: position.turn, what: outcome.deed }],
      undo: isClassic(position) ? [] : [...undo, position],
    },
  };
}

function takeBack({ undo, log }: State): Verdict<State, Refusal> {
  const before = undo.at(-1);
  if (!before) return { refused: { type: 'nothingToUndo' } };
  return { state: { ...before, log: log.slice(0, -1), undo: undo.slice(0, -1) } };
}

function endTurn(state: State, dice: Dice): State {
  const { blows, change } = isClassic(state)
    ? { blows: classicInfection(state, dice), change: {} }
    : standardInfection(state, dice);
  const infected = { ...withBlows(state, blows), ...change, log: logged(state, blows), undo: [] };
  if (endingOf(infected)) return infected;
  const next = { ...infected, turn: state.turn + 1, isCurfew: false };
  const income = isClassic(state) ? 0 : STANDARD.fundsATurn;
  const funds = Math.min(STANDARD.mostFunds, state.funds + income);
  return { ...next, funds, actions: roleToPlay(next).actions };
}

export function apply(state: State, command: Command, dice: Dice): Verdict<State, Refusal> {
  if (endingOf(state)) return { refused: { type: 'over' } };
  if (isClassic(state) && !CLASSIC_COMMANDS.includes(command.type)) {
    return { refused: { type: 'notClassic' } };
  }
  if (command.type === 'endTurn') return { state: endTurn(state, dice) };
  return command.type === 'undo' ? takeBack(state) : act(state, command);
}

export const isAllowed = (state: State, action: Action) => 'state' in act(state, action);
