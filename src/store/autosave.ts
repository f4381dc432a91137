import type { Rules } from '../engine/rules';
import { isOver } from '../engine/run';
import { runFormat } from '../engine/runFormat';
import { loadItem, saveItem } from './items';
import type { GameStore } from './store';

const AUTOSAVE = 'autosave';
const SAVE_EVERY_MS = 3000;

export const loadAutosave = (rules: Rules) => loadItem(runFormat(rules), AUTOSAVE);

/** Keeps the store's run saved until the returned function is called. */
export function startAutosave(
  rules: Rules,
  store: GameStore,
  isHeavy?: (state: unknown) => boolean,
) {
  const format = runFormat(rules);
  let saved = store.getState().run;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save() {
    clearTimeout(timer);
    timer = undefined;
    const { run } = store.getState();
    if (!run || run === saved) return;
    saved = run;
    void saveItem(format, { name: AUTOSAVE, data: run });
  }

  const unsubscribe = store.subscribe(() => {
    const { run, clock } = store.getState();
    if (!run || run === saved) return;
    const isNew = run.seed !== saved?.seed;
    const isStill = clock.paused || clock.holds > 0;
    const wasTicking = run.ticks !== saved?.ticks;
    if (!rules.tick || isNew || isOver(rules, run) || (isStill && wasTicking)) save();
    else if (isStill || !isHeavy?.(run.state)) timer ??= setTimeout(save, SAVE_EVERY_MS);
  });
  document.addEventListener('visibilitychange', save);
  addEventListener('pagehide', save);

  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', save);
    removeEventListener('pagehide', save);
    save();
  };
}
