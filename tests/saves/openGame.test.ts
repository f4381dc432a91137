import { describe, expect, test, vi } from 'vitest';
import { finished, opening, rules, tab } from './tabs';

describe('an open game', () => {
  const clockwork = {
    tick: (count) => count + 1,
    summary: (count) => ({ status: count < 100 ? 'playing' : 'won' }),
  };
  const counted = (count) => ({ seed: 'same', ticks: count, log: [], state: count });

  test('saves every few seconds, and at once for a new run on the same seed', () => {
    vi.useFakeTimers();
    const store = tab.createGameStore(clockwork, counted(0));
    const writes = [];
    tab.startAutosave(clockwork, store, (run, why) => writes.push([run.state, why]));
    for (let second = 0; second < 4; second++) {
      store.dispatch(tab.ticked());
      vi.advanceTimersByTime(1000);
    }
    store.dispatch(tab.runBegun(counted(0)));
    expect(writes).toEqual([
      [3, 'previous'],
      [4, 'previous'],
      [0, 'newGame'],
    ]);
  });

  test('ends once by play, and never by being opened', () => {
    const store = tab.createGameStore(rules, opening);
    const onEnding = vi.fn();
    tab.watchEndings(rules, store, onEnding);
    store.dispatch(tab.runBegun(finished));
    expect(onEnding).not.toHaveBeenCalled();
    store.dispatch(tab.runBegun(opening));
    for (const { command } of finished.log) store.dispatch(tab.commandSent(rules, command));
    store.dispatch(tab.commandSent(rules, { type: 'jump' }));
    expect(onEnding).toHaveBeenCalledTimes(1);
  });
});
