import { expose } from 'comlink';
import { parse } from '../../../engine/parse';
import { startRun } from '../../../engine/run';
import { findSolution } from '../bots/search';
import { PAR_SEED } from '../data/balance';
import { rules } from '../rules';

function solveBoard(board: string[], onProgress: (share: number) => void) {
  const { state } = startRun(rules, PAR_SEED, parse(rules.schemas.setup, { board }, 'level'));
  return findSolution(state, onProgress);
}

export type SolveBoard = typeof solveBoard;
expose(solveBoard);
