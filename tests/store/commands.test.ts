import { afterEach, expect, test, vi } from 'vitest';
import { MOST_COMMANDS, reasonFor, startRun } from '../../src/engine/run';
import { replay } from '../../src/engine/timeline';
import { speedChosen } from '../../src/store/clock';
import { commandSent, runBegun, ticked } from '../../src/store/run';
import { createGameStore } from '../../src/store/store';

/** Two apples fall each tick, and those of the tick before rot. The basket holds 100. */
const orchard = {
  id: 'orchard',
  start: () => ({ fallen: 0, picked: 0 }),
  tick: (state) => ({ ...state, fallen: 2 }),
  apply({ fallen, picked }) {
    if (fallen === 0) return { refused: { type: 'bare' } };
    if (picked === 100) return { refused: { type: 'full', picked } };
    return { state: { fallen: fallen - 1, picked: picked + 1 } };
  },
  summary: () => ({ status: 'playing' }),
};
const PICK = { type: 'pick' };
const opening = startRun(orchard, 'seed', {});
const pickAll = ({ fallen }) => (fallen > 0 ? PICK : undefined);

afterEach(() => vi.useRealTimers());

test('a command is an action named for its game and type, which the reducer plays', () => {
  const store = createGameStore(orchard, opening);
  expect(commandSent(orchard, PICK)).toEqual({ type: 'orchard/pick', payload: PICK });
  store.dispatch(ticked());
  store.dispatch({ type: 'orchard/pick', payload: PICK });
  expect(store.getState().run).toMatchObject({
    state: { picked: 1 },
    log: [{ tick: 1, command: PICK }],
  });
  expect(opening.log).toEqual([]);
});

test.each([
  ['an accepted command', [ticked(), commandSent(orchard, PICK)]],
  ['a new run', [runBegun(opening)]],
])('a refusal leaves the run alone, and is kept until %s', (_, actions) => {
  const store = createGameStore(orchard, opening);
  store.dispatch(commandSent(orchard, PICK));
  expect(store.getState().run).toBe(opening);
  expect(store.getState().refusal).toEqual({ type: 'bare' });
  actions.forEach((action) => store.dispatch(action));
  expect(store.getState().refusal).toBeNull();
});

test('a full run is refused in words that no game need have', () => {
  const log = Array(MOST_COMMANDS).fill({ tick: 0, command: PICK });
  const store = createGameStore(orchard, { ...opening, log });
  store.dispatch(commandSent(orchard, PICK));
  expect(reasonFor(orchard, store.getState().refusal)).toMatch('at most 50,000 moves');
});

test.each([1, 8, 200])('upkeep misses nothing at speed %i, and is replayed', (speed) => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (wake) => setTimeout(wake, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const store = createGameStore(orchard, opening, 1000, pickAll);
  store.dispatch(speedChosen(speed));
  vi.advanceTimersByTime(30_000 / speed);
  const { run } = store.getState();
  expect(run.ticks).toBeGreaterThan(25);
  expect(run.state).toEqual({ fallen: 0, picked: 2 * run.ticks });
  expect(replay(orchard, run)).toEqual(run);
});

test('upkeep stops at a refusal, and is asked again after the next tick', () => {
  const upkeep = vi.fn(pickAll);
  const nearlyFull = { ...opening, state: { fallen: 0, picked: 99 } };
  const store = createGameStore(orchard, nearlyFull, undefined, upkeep);
  store.dispatch(ticked());
  expect(store.getState().run.state).toEqual({ fallen: 1, picked: 100 });
  expect(upkeep).toHaveBeenCalledTimes(2);
  store.dispatch(ticked());
  expect(upkeep).toHaveBeenCalledTimes(3);
});
