import { releaseProxy, wrap, type Remote } from 'comlink';
import { CONTROLS } from './words';

/**
 * What a worker exposes, and the way to end it. Comlink holds a worker until its proxy is collected,
 * so one whose handler or unanswered call leads back to that proxy would be kept for good.
 */
export function connect<Exposed>(worker: Worker, onError: () => void) {
  const exposed = wrap<Exposed>(worker);
  worker.onerror = onError;
  function end() {
    if (!worker.onerror) return;
    worker.onerror = null;
    exposed[releaseProxy]();
    worker.terminate();
  }
  return { exposed, end };
}

/**
 * Does one job with what a worker exposes, and then ends the worker.
 * After `cancel`, the result never settles.
 */
export function workerJob<Exposed, Result>(
  worker: Worker,
  job: (exposed: Remote<Exposed>) => Promise<Result>,
) {
  let fail: (error: Error) => void;
  const { exposed, end } = connect<Exposed>(worker, () => fail(new Error(CONTROLS.workFailed())));
  const result = new Promise<Result>((resolve, reject) => {
    fail = reject;
    job(exposed).then(resolve, reject);
  }).finally(end);
  return { result, cancel: end };
}
