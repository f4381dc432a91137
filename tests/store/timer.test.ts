import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startRun } from '../../src/engine/run';
import { clockHeld, clockReleased, pauseChosen, speedChosen } from '../../src/store/clock';
import { runBegun } from '../../src/store/run';
import { createGameStore } from '../../src/store/store';

const counter = {
  start: () => 0,
  tick: (count) => count + 1,
  summary: (count) => ({ status: count < 100 ? 'playing' : 'won' }),
};

function runningStore() {
  const store = createGameStore(counter, null, 1000);
  store.dispatch(runBegun(startRun(counter, 'seed', {})));
  const ticksAfter = (ms) => {
    vi.advanceTimersByTime(ms);
    return store.getState().run.ticks;
  };
  return { store, ticksAfter };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.restoreAllMocks().useRealTimers());

test('speed changes how often ticks come', () => {
  const { store, ticksAfter } = runningStore();
  expect(ticksAfter(3000)).toBe(3);
  store.dispatch(speedChosen(8));
  expect(ticksAfter(2000)).toBe(19);
});

test.each([
  ['paused', pauseChosen(true), pauseChosen(false)],
  ['held', clockHeld(), clockReleased()],
])('a %s clock schedules nothing, and nothing catches up afterwards', (_, stop, resume) => {
  const { store, ticksAfter } = runningStore();
  store.dispatch(stop);
  expect(vi.getTimerCount()).toBe(0);
  expect(ticksAfter(60_000)).toBe(0);
  store.dispatch(resume);
  expect(ticksAfter(2000)).toBe(2);
});

test('a saved run starts ticking by itself', () => {
  const store = createGameStore(counter, startRun(counter, 'seed', {}), 1000);
  vi.advanceTimersByTime(2000);
  expect(store.getState().run.ticks).toBe(2);
});

test('a long stall is not played in a rush', () => {
  const { ticksAfter } = runningStore();
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  expect(ticksAfter(1000)).toBe(1);
});

test('the clock stops with the game', () => {
  expect(runningStore().ticksAfter(500_000)).toBe(100);
  expect(vi.getTimerCount()).toBe(0);
});
