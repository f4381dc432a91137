import type { Random } from '../../../engine/dice';
import type { Rules, Verdict } from '../../../engine/rules';
import { MOST_UNDOS } from '../data/balance';
import type { Position } from './board';
import { jump, step } from './chase';
import { dealAnyBoard, dealPuzzle } from './deal';
import { readBoard } from './notation';
import { statusOf, summarise } from './result';
import { commandSchema, setupSchema, stateSchema } from './schemas';
import type { Command, Setup, State } from './schemas';
import { parOf, solve } from './solve';

export type Refusal = { type: 'over' | 'nothingToUndo' };

function boardFor({ mode, grade, board: rows }: Setup, random: Random) {
  if (rows) {
    const board = readBoard(rows);
    return { ...board, par: parOf(board) };
  }
  return mode === 'puzzle' ? dealPuzzle(random, grade) : { ...dealAnyBoard(random), par: null };
}

function advance(state: State, next: Position, jumps: number): State {
  const { position } = state;
  return {
    ...state,
    earlier: [...state.earlier, position].slice(-MOST_UNDOS),
    position: { ...next, moves: position.moves + 1, jumps: position.jumps + jumps },
    hint: null,
  };
}

function undo(state: State): Verdict<State, Refusal> {
  const before = state.earlier.at(-1);
  if (!before) return { refused: { type: 'nothingToUndo' } };
  const position = { ...before, zapped: [] };
  return {
    state: { ...state, position, earlier: state.earlier.slice(0, -1), hint: null, undone: true },
  };
}

/** A hint is not forgotten by starting again, so `hinted` stays. */
const restart = (state: State): State => ({
  ...state,
  position: state.opening,
  earlier: [],
  hint: null,
  undone: false,
});

function giveHint(state: State): State {
  const win = solve(state);
  return { ...state, hint: Array.isArray(win) ? win[0] : win, hinted: true };
}

export const rules: Rules<Setup, State, Command> = {
  id: 'hivolts',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },

  start(setup, dice) {
    const { fences, position, par } = boardFor(setup, dice('deal'));
    const opening = { ...position, moves: 0, jumps: 0 };
    const help = { hint: null, hinted: false, undone: false };
    return { fences, par, opening, earlier: [], position: opening, ...help };
  },

  apply(state, command, dice): Verdict<State, Refusal> {
    if (command.type === 'undo') return undo(state);
    if (command.type === 'restart') return { state: restart(state) };
    if (statusOf(state) !== 'playing') return { refused: { type: 'over' } };
    if (command.type === 'move') return { state: advance(state, step(state, command.key), 0) };
    if (command.type === 'jump') return { state: advance(state, jump(state, dice('jump')), 1) };
    return { state: giveHint(state) };
  },

  summary: summarise,
};
