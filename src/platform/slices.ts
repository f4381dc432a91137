import type { Work } from '../engine/timeline';

const SLICE_MS = 8;

/** Unlike a timeout, a message is neither delayed by 4 ms nor throttled in a background tab. */
export const giveWay = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Does long work without freezing the page. Gives undefined if it is aborted. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result | undefined> {
  // Whatever asked for the work gets on screen first.
  await giveWay();
  while (!signal.aborted) {
    const deadline = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < deadline) step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    await giveWay();
  }
}
