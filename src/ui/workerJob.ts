import { wrap, type Remote } from 'comlink';

/**
 * Does one job with what a worker exposes, and then ends the worker.
 * After `cancel`, the result never settles.
 */
export function workerJob<Exposed, Result>(
  worker: Worker,
  job: (exposed: Remote<Exposed>) => Promise<Result>,
) {
  const cancel = () => worker.terminate();
  const result = new Promise<Result>((resolve, reject) => {
    worker.onerror = () => reject(new Error('That could not be worked out. Reload and try again.'));
    job(wrap<Exposed>(worker)).then(resolve, reject);
  }).finally(cancel);
  return { result, cancel };
}
