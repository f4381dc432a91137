import type { Rules } from '../engine/rules';
import { isOver, type Run } from '../engine/run';
import { isRunning } from '../store/clock';
import type { Reason } from './storedItems';
import type { GameStore } from '../store/store';

const SAVE_EVERY_MS = 3000;

/** Decides when the store's run is written. `flush` writes any change at once. */
export function startAutosave(
  rules: Rules,
  store: GameStore,
  write: (run: Run, why: Reason) => unknown,
  isHeavy?: (state: unknown) => boolean,
) {
  let seen = store.getState();
  let saved = seen.run;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(run: Run | null, why: Reason = 'previous') {
    clearTimeout(timer);
    timer = undefined;
    if (!run || run === saved) return;
    saved = run;
    write(run, why);
  }
  const flush = () => save(store.getState().run);

  const unsubscribe = store.subscribe(() => {
    const before = seen;
    seen = store.getState();
    const { run, clock, runsBegun } = seen;
    if (runsBegun !== before.runsBegun) {
      // The last seconds of the old run belong in its backup.
      save(before.run);
      return save(run, 'newGame');
    }
    if (!run || run === saved) return;
    // A dialog that holds the clock waits for the timer, or saving would delay its opening.
    const hasJustPaused = clock.paused && run.ticks !== saved?.ticks;
    if (!rules.tick || isOver(rules, run) || hasJustPaused) flush();
    else if (!isRunning(clock) || !isHeavy?.(run.state)) timer ??= setTimeout(flush, SAVE_EVERY_MS);
  });

  function stop() {
    unsubscribe();
    flush();
  }
  return { flush, stop };
}
