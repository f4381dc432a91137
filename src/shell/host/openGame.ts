import { isOver, marksOf, type Run } from '../../engine/run';
import type { StoredItem } from '../../platform/database';
import { playSound } from '../../platform/sound';
import { today } from '../../platform/today';
import { startAutosave } from '../../saves/autosave';
import { clockHeld, clockReleased } from '../../store/clock';
import { watchEndings } from '../../store/endings';
import { runBegun } from '../../store/run';
import type { Slot } from '../../saves/slots';
import { createSlotWriter } from '../../saves/slotWriter';
import { createGameStore } from '../../store/store';
import type { Game } from '../game';
import { dailyRun } from '../newRuns';
import { saveCopy } from '../SaveDialog';

const dateOf = (run: Run | null) =>
  run?.challenge && 'date' in run.challenge ? run.challenge.date : undefined;

/** A game's store, and all that must go on around it between `attach` and its undoing. */
export function openGame(
  game: Game,
  slot: Slot,
  saved?: { stored: StoredItem; run: Run },
  saves = true,
) {
  const { rules } = game;
  const store = createGameStore(rules, saved?.run ?? null, game.tickMs, game.upkeep);
  const writer = createSlotWriter(rules, slot, saved?.stored);
  store.dispatch(clockHeld());

  function onEnding(run: Run) {
    playSound(rules.summary(run.state).status === 'won' ? 'win' : 'lose');
    game.onFinish?.(run, marksOf(rules, run));
  }

  function keepSaved() {
    const { flush, stop } = startAutosave(rules, store, writer.write, game.isHeavy);
    const stopWatching = writer.watchOtherTabs();
    function part() {
      flush();
      writer.leaveUnfinished();
    }
    document.addEventListener('visibilitychange', flush);
    addEventListener('pagehide', part);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      removeEventListener('pagehide', part);
      stopWatching();
      stop();
    };
  }

  function beginDaily() {
    const { run } = store.getState();
    // Midnight may have come in the middle of it.
    if (run && run.log.length > 0 && !isOver(rules, run)) {
      void saveCopy(rules, run, `Daily challenge of ${dateOf(run)}`);
    }
    store.dispatch(runBegun(dailyRun(game, today())));
  }

  function attach() {
    const stopSaving = saves ? keepSaved() : undefined;
    const stopWatching = watchEndings(rules, store, onEnding);
    if (slot === 'daily' && dateOf(store.getState().run) !== today()) beginDaily();
    store.dispatch(clockReleased());
    return () => {
      store.dispatch(clockHeld());
      stopWatching();
      stopSaving?.();
    };
  }

  return { game, slot, store, saves, isStale: writer.isStale, attach };
}

export type OpenGame = ReturnType<typeof openGame>;
