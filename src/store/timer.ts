import type { Middleware } from '@reduxjs/toolkit';
import type { Rules } from '../engine/rules';
import { isOver, type Run } from '../engine/run';
import { isRunning, type Clock } from './clock';
import { ticked } from './run';

/** After a longer stall, the missed time is dropped and not played in a rush. */
const MOST_CATCH_UP_MS = 500;
/** Ticks this close together come with the display's frames. */
const FRAME_PACED_MS = 34;
/** Slow ticks give way after this long, so that input is still heard. */
const WORK_BUDGET_MS = 25;

/** Turns elapsed time into whole ticks. It schedules nothing while the clock is stopped. */
export const timerMiddleware =
  (rules: Rules, tickMs: number): Middleware<object, { run: Run | null; clock: Clock }> =>
  (store) => {
    let interval: number | undefined;
    let owedTicks = 0;
    let countedAt = 0;
    let cancel = () => {};

    function wantedInterval() {
      const { run, clock } = store.getState();
      const isStopped = !run || !isRunning(clock) || isOver(rules, run);
      return isStopped ? undefined : tickMs / clock.speed;
    }

    function countElapsed() {
      const now = performance.now();
      if (interval) {
        const most = 1 + MOST_CATCH_UP_MS / interval;
        owedTicks = Math.min(most, owedTicks + (now - countedAt) / interval);
      }
      countedAt = now;
    }

    function schedule() {
      cancel();
      if (!interval) return;
      if (interval <= FRAME_PACED_MS) {
        const frame = requestAnimationFrame(wake);
        cancel = () => cancelAnimationFrame(frame);
      } else {
        const timeout = setTimeout(wake, Math.ceil((1 - owedTicks) * interval));
        cancel = () => clearTimeout(timeout);
      }
    }

    function wake() {
      countElapsed();
      const deadline = countedAt + WORK_BUDGET_MS;
      while (interval && owedTicks >= 1 && performance.now() <= deadline) {
        owedTicks -= 1;
        store.dispatch(ticked());
      }
      schedule();
    }

    function followClock() {
      const wanted = wantedInterval();
      if (wanted === interval) return;
      countElapsed();
      owedTicks %= 1;
      interval = wanted;
      schedule();
    }

    // A store that opens on a saved run starts ticking before any action.
    followClock();
    return (next) => (action) => {
      const result = next(action);
      followClock();
      return result;
    };
  };
