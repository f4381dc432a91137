import { proxy } from 'comlink';
import { workerJob } from '../../../ui/workerJob';
import type { SolveBoard } from './solver.worker';

/** Runs the solver in a worker of its own. The result is a winning list of angles, if it found one. */
export const checkLevel = (board: string[], onProgress: (share: number) => void = () => {}) =>
  workerJob<SolveBoard, number[] | undefined>(
    new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
    (solve) => solve(board, proxy(onProgress)),
  );
