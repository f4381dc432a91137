import type { Rules } from '../engine/rules';
import { isOver, type Run } from '../engine/run';
import type { GameStore } from './store';

/** Calls back once for each ending that is reached by play. A run that opens finished has none. */
export function watchEndings(rules: Rules, store: GameStore, onEnding: (run: Run) => void) {
  let seen = store.getState();
  return store.subscribe(() => {
    const before = seen;
    seen = store.getState();
    const { run, runsBegun } = seen;
    if (!run || !before.run || run === before.run || runsBegun !== before.runsBegun) return;
    if (isOver(rules, run) && !isOver(rules, before.run)) onEnding(run);
  });
}
