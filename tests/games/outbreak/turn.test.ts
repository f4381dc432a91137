import { describe, expect, test } from 'vitest';
import { fc } from '../../support';
import { after, expectShare, many, PEACE, spotsOf } from './support';

test('a Classic field is 40×30, with 1 zombie and 3 people in 40 cells', () => {
  const boards = many(20, 0, {}).map(({ board }) => board);
  expect([boards[0][0].length, boards[0].length]).toEqual([40, 30]);
  const cells = [...boards.flat().join('')];
  expectShare(cells, (cell) => cell === 'Z', 1 / 40);
  expectShare(cells, (cell) => cell === 'P', 3 / 40);
});

describe('an attack', () => {
  test.each([
    ['one on one', ['PZ'], 0.5, 0.25],
    ['on a person with more company', ['PPZ'], 0.25, 0.5],
    ['by a zombie with more company', ['PZZ'], 0.6, 0.2],
    ['two on two', ['PPZZ'], 0.5, 0.25],
  ])('%s has its stated chances', (_, board, bitten, killed) => {
    const results = many(3000, 1, { board, findRate: 0 });
    expectShare(results, (result) => result.bitten === 1, bitten);
    expectShare(results, (result) => result.killed === 1, killed);
    expectShare(results, (result) => result.bitten + result.killed === 0, 1 - bitten - killed);
  });

  test('picks one neighbour at random', () => {
    const results = many(1000, 1, { board: ['PZP'], equal: [100, 0, 0] });
    expect(new Set(results.map(({ board }) => board[0]))).toEqual(new Set(['ZZP', 'PZZ']));
    expectShare(results, ({ board }) => board[0] === 'ZZP', 0.5);
  });

  test('leaves the bitten idle until the next turn', () => {
    const setup = { board: ['ZPPP'], morePeople: [100, 0, 0], equal: [100, 0, 0] };
    expect(new Set(many(30, 1, setup).map(({ board }) => board[0]))).toEqual(new Set(['ZZPP']));
  });

  test('can end the run either way', () => {
    expect(after(9, { board: ['PZ'], equal: [100, 0, 0] })).toMatchObject({
      status: 'lost',
      ticks: 1,
      people: 0,
    });
    expect(after(9, { board: ['PZ'], equal: [0, 100, 0] })).toMatchObject({
      status: 'won',
      ticks: 1,
      zombies: 0,
    });
  });
});

describe('finding', () => {
  test.each([
    [undefined, 0.1],
    [0.5, 0.005],
    [60, 0.6],
  ])('at a rate of %s happens with chance %d', (findRate, chance) => {
    const setup = { board: ['.P.#Z'], ...(findRate && { findRate }) };
    expectShare(many(3000, 1, setup), ({ people }) => people === 2, chance);
  });

  test('needs no zombie alongside, and a newcomer finds nobody that turn', () => {
    const sure = { ...PEACE, findRate: 100 };
    for (const { people } of many(30, 1, { ...sure, board: ['....P....#Z'] }))
      expect(people).toBe(2);
    const cornered = many(60, 1, { ...sure, board: ['.P', '.Z'] }).filter(
      ({ board }) => board[0][0] === 'P' && board[0][1] === 'Z',
    );
    expect(cornered.length).toBeGreaterThan(0);
    for (const { people } of cornered) expect(people).toBe(1);
  });
});

describe('moving', () => {
  test('a zombie steps toward a person 10 cells off, who steps away; at 11 both wander', () => {
    const boards = (gap) =>
      new Set(
        many(200, 1, { ...PEACE, board: [`.Z${'.'.repeat(gap - 1)}P.`] }).map(
          ({ board }) => board[0],
        ),
      );
    expect(boards(10)).toEqual(new Set(['..Z.........P']));
    expect(boards(11).size).toBe(9);
  });

  test('sight is Manhattan distance, and does not wrap', () => {
    const board = ['.......', '.Z.....', '.......', '.....P.', '.......'];
    const ends = (sight) =>
      new Set(
        many(60, 1, { ...PEACE, board, sight }).map((result) => spotsOf(result.board, 'Z').join()),
      );
    expect(ends(6)).toEqual(new Set(['2,1', '1,2']));
    expect(ends(5).size).toBe(4);
  });

  test('everyone moves at most one cell, and never onto another or a wall', () => {
    /** Whether each can be given an end of their own within one step, by augmenting paths. */
    function canPair(starts, ends) {
      const owners = new Map();
      const place = (start, tried) =>
        ends.some((end) => {
          if (tried.has(end) || Math.abs(start[0] - end[0]) + Math.abs(start[1] - end[1]) > 1)
            return false;
          tried.add(end);
          return (!owners.has(end) || place(owners.get(end), tried)) && owners.set(end, start);
        });
      return starts.length === ends.length && starts.every((start) => place(start, new Set()));
    }
    const row = fc.stringMatching(/^[.]{0,4}[.PZ#]{9}$/).map((text) => text.slice(0, 9));
    const mind = fc.constantFrom('shambling', 'distracted', 'direct', 'cunning');
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), mind, fc.nat(), (board, intelligence, seed) => {
        const moved = after(1, { ...PEACE, board, intelligence }, seed).board;
        expect(spotsOf(moved, '#')).toEqual(spotsOf(board, '#'));
        return ['P', 'Z'].every((letter) =>
          canPair(spotsOf(board, letter), spotsOf(moved, letter)),
        );
      }),
      { numRuns: 300 },
    );
  });

  test('four rivals for one cell each get it as often', () => {
    const results = many(3000, 1, {
      ...PEACE,
      sight: 0,
      board: ['#P###', 'P.P#Z', '#P###'],
    }).filter(({ board }) => board[1][1] === 'P');
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [2, 1],
      [1, 2],
    ])
      expectShare(results, ({ board }) => board[y][x] === '.', 1 / 4);
  });

  test.each(['P', 'Z'])('%s drifts toward no edge over many Classic turns', (letter) => {
    const boards = many(250, 20, { findRate: 2 })
      .map(({ board }) => spotsOf(board, letter))
      .filter((spots) => spots.length > 0);
    [39 / 2, 29 / 2].forEach((middle, axis) => {
      const offsets = boards.map(
        (spots) => spots.reduce((total, spot) => total + spot[axis] - middle, 0) / spots.length,
      );
      const mean = offsets.reduce((total, offset) => total + offset) / offsets.length;
      const error = Math.hypot(...offsets) / offsets.length;
      expect(Math.abs(mean)).toBeLessThan(3.5 * error);
    });
  });
});

describe('traits', () => {
  const BEHIND_A_WALL = { board: ['Z#P', '.#.', '.#.', '...'], equal: [100, 0, 0], findRate: 0 };

  test('only a cunning zombie goes round a wall, and a shambling one ignores people', () => {
    const walled = { ...BEHIND_A_WALL, board: ['Z#P', '.##', '...'] };
    expect(after(30, { ...BEHIND_A_WALL, intelligence: 'cunning' }).status).toBe('lost');
    expect(after(30, walled).board).toEqual(walled.board);
    const open = { ...PEACE, board: ['.Z....P'] };
    const closesIn = ({ board }) => board[0][2] === 'Z';
    expectShare(many(600, 1, { ...open, intelligence: 'shambling' }), closesIn, 1 / 4);
    expectShare(many(600, 1, { ...open, intelligence: 'distracted' }), closesIn, 5 / 8);
  });

  test('a runner with stamina 2 rests for three turns after two steps', () => {
    const setup = { ...PEACE, board: ['Z#P.......'], stamina: 2 };
    const columns = [1, 2, 3, 4, 5, 6, 7, 8].map((turn) =>
      after(turn, setup).board[0].indexOf('P'),
    );
    expect(columns).toEqual([3, 4, 4, 4, 4, 5, 6, 6]);
  });

  test('a zombie starves when its energy is out, and a bite restores it', () => {
    expect(after(99, { board: ['Z#P'], energy: 5 })).toMatchObject({
      status: 'won',
      ticks: 5,
      starved: 1,
    });
    expect(after(99, { board: ['ZP#P'], energy: 5, equal: [100, 0, 0] })).toMatchObject({
      ticks: 6,
      starved: 2,
    });
  });
});
