import { proxy, wrap } from 'comlink';
import type { SolveBoard } from './solver.worker';

/** Runs the solver in a worker of its own. After `cancel`, the solution never settles. */
export function checkLevel(board: string[], onProgress: (share: number) => void = () => {}) {
  const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  const cancel = () => worker.terminate();
  const solution = new Promise<number[] | undefined>((resolve, reject) => {
    worker.onerror = () => reject(new Error('The solver could not start. Reload and try again.'));
    wrap<SolveBoard>(worker)(board, proxy(onProgress)).then(resolve, reject);
  }).finally(cancel);
  return { solution, cancel };
}
