import { expect, test } from 'vitest';
import { parse } from '../../../src/engine/parse';
import { startRun } from '../../../src/engine/run';
import { findSolution } from '../../../src/games/bubbles/bots/search';
import { PAR_SEED } from '../../../src/games/bubbles/data/balance';
import game from '../../../src/games/bubbles/headless';
import { contentAfterTap, paint, revise, undo } from '../../../src/games/bubbles/rules/design';
import { EMPTY_GRID, floatingCells } from '../../../src/games/bubbles/rules/grid';
import { BUILT_IN, endlessLevel } from '../../../src/games/bubbles/rules/levels';
import { levelSchema, readBoard, writeBoard } from '../../../src/games/bubbles/rules/notation';
import { starsFor } from '../../../src/games/bubbles/rules/score';
import { fc, sim } from '../../support';

function expectSound(board) {
  expect(floatingCells(readBoard(parse(levelSchema, { board }, '').board))).toEqual([]);
}

test.each(BUILT_IN)(
  'the solver clears $name in par, within 40 shots @long',
  ({ id, par, board }) => {
    expectSound(board);
    const setup = { level: id, shotLimit: 'hard' };
    expect(sim(game, { seed: PAR_SEED, setup, bot: 'solver' })).toMatchObject({
      status: 'won',
      fired: par,
    });
  },
);

test('there are 24 levels, and specials arrive one at a time', () => {
  const firstWith = (mark) => BUILT_IN.findIndex(({ board }) => board.join('').includes(mark));
  expect(new Set(BUILT_IN.map(({ id }) => id)).size).toBe(24);
  expect([...'LB*X'].map(firstWith)).toEqual([3, 5, 7, 9]);
});

test('endless levels are sound, and the solver clears a sample', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (number) =>
      expectSound(endlessLevel(number).board),
    ),
  );
  for (const level of ['endless-1', 'endless-40']) {
    expect(sim(game, { setup: { level }, bot: 'solver' }).status).toBe('won');
  }
});

test('stars go by shots against par', () => {
  expect([8, 10, 11, 16, 17].map((shots) => starsFor(shots, 8))).toEqual([3, 3, 2, 2, 1]);
});

test('a design is mirrored, cycled and undone', () => {
  const blank = { name: '', grid: EMPTY_GRID, earlier: [] };
  const draft = revise(blank, paint(blank.grid, 13, 'X', true));
  expect(writeBoard(draft.grid)[1]).toBe('.X.......X.');
  expect([0, 13].map((cell) => contentAfterTap(draft.grid, cell, '5'))).toEqual(['5', '1']);
  expect(undo(draft)).toEqual(blank);
});

test('the solver finds nothing when a colour is sealed in steel @long', () => {
  const setup = parse(game.rules.schemas.setup, { board: ['1X..........', 'X..........'] }, '');
  expect(findSolution(startRun(game.rules, PAR_SEED, setup).state)).toBeUndefined();
});
