import { describe, expect, test } from 'vitest';
import { parse } from '../../../src/engine/parse';
import { marksOf, playCommand, startRun } from '../../../src/engine/run';
import { KEYS } from '../../../src/games/hivolts/data/moves';
import game from '../../../src/games/hivolts/headless';
import { step } from '../../../src/games/hivolts/rules/chase';
import { gradeOf } from '../../../src/games/hivolts/rules/deal';
import { writeBoard } from '../../../src/games/hivolts/rules/notation';
import { NO_RECORDS, recordRun } from '../../../src/games/hivolts/rules/records';
import { starsOf } from '../../../src/games/hivolts/rules/result';
import { solve } from '../../../src/games/hivolts/rules/solve';
import { fc, readCases, sim } from '../../support';

const { rules } = game;
const commandFor = (word) => (word.length === 1 ? { type: 'move', key: word } : { type: word });
const play = (from, words) =>
  words.reduce((run, word) => playCommand(rules, run, commandFor(word)).run ?? run, from);
const puzzle = (seed, grade?) => startRun(rules, seed, { mode: 'puzzle', grade });
const count = (board, mark) => board.join('').split(mark).length - 1;
const cases = readCases('hivolts');

test.each(cases)('shared case %#', ({ run, expect: expected }) => {
  expect(sim(game, run)).toMatchObject(expected);
});

describe('puzzles', () => {
  /** Every position after 1, 2, 3… moves, with no memory between depths. */
  function fewestMoves({ fences, position }) {
    let layer = [position];
    for (let moves = 1; moves < 100; moves++) {
      const alive = layer
        .flatMap((from) => KEYS.map((key) => step({ fences, position: from }, key)))
        .filter(({ fate }) => !fate);
      if (alive.some(({ mhos }) => mhos.length === 0)) return moves;
      const drawn = alive.map((next) => [writeBoard({ fences, position: next }).join(), next]);
      layer = [...new Map(drawn).values()];
    }
  }

  test.each(['easy', 'medium', 'hard'])('%s ones have the par of a full search', (grade) => {
    for (const seed of 'abcde') {
      const { state } = puzzle(seed, grade);
      expect(state.par).toBe(fewestMoves(state));
      expect(gradeOf(state.par)).toBe(grade);
      expect(['#', 'M', '@'].map((mark) => count(writeBoard(state), mark))).toEqual([64, 12, 1]);
    }
  });

  test('are the default, and the solver wins them in par', () => {
    const { status, par, moves } = sim(game, { bot: 'solver' });
    expect([status, moves]).toEqual(['won', par]);
  });

  test('hints lead to a win in par, worth one star even after a restart', () => {
    let run = puzzle('hint');
    for (let move = 0; move < run.state.par; move++) {
      run = play(run, ['hint']);
      run = play(run, [run.state.hint]);
    }
    expect(starsOf(run.state)).toBe(1);
    expect(marksOf(rules, play(run, ['restart']))).toEqual(['hinted']);
  });

  test('a hint says when no win is left', () => {
    const inside = ['#@.M.......#', ...Array(9).fill('#..........#')];
    const board = ['############', ...inside, '############'];
    expect(play(startRun(rules, '1', { board }), ['hint']).state.hint).toBe('noWin');
  });
});

test('a jump avoids fences, leaves the mhos still, and is sometimes fatal', () => {
  const fates = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const run = startRun(rules, `${seed}`, { mode: 'classic' });
    const { position, fences } = play(run, ['jump']).state;
    expect(fences[position.player]).toBe(false);
    expect(position.mhos).toEqual(run.state.position.mhos);
    fates.add(position.fate);
  }
  expect(fates).toEqual(new Set([null, 'landedOnMho']));
});

test('any play leaves a valid state, and undo leads back to the deal', () => {
  const words = fc.array(fc.constantFrom(...KEYS, 'jump', 'undo', 'restart'), { maxLength: 30 });
  fc.assert(
    fc.property(fc.string(), words, (seed, played) => {
      const dealt = startRun(rules, seed, { mode: 'classic' });
      const run = play(dealt, played);
      expect(parse(rules.schemas.state, run.state, '')).toEqual(run.state);
      expect(play(run, Array(30).fill('undo')).state.position).toEqual(dealt.state.position);
    }),
  );
});

test('a save with a mho on a fence is refused', () => {
  const { state } = puzzle('a');
  const position = { ...state.position, mhos: [{ id: 0, cell: 0 }] };
  expect(() => parse(rules.schemas.state, { ...state, position }, '')).toThrow('cannot be');
});

test.each([
  [(rows) => rows.slice(1), 'row 12 is missing'],
  [(rows) => rows.with(2, '#.#'), 'row 3 has 3 cells'],
  [(rows) => rows.with(1, '#...?......#'), 'row 2 has an unknown mark "?" in column 5'],
  [(rows) => rows.with(1, '...........#'), 'row 2 has a gap'],
  [(rows) => rows.with(10, '#@.........#'), 'row 11 has a second player'],
  [(rows) => rows.map((row) => row.replace('@', '.')), 'no player'],
])('bad board %# is explained', (damage, message) => {
  const board = damage(cases[0].run.setup.board);
  expect(() => sim(game, { setup: { board } })).toThrow(message);
});

test('records count a board once, and nothing that had help', () => {
  const win = (run) => play(run, solve(run.state));
  const first = win(puzzle('a', 'easy'));
  const once = recordRun(NO_RECORDS, first, []);
  expect(once.tallies.easy).toEqual({ wins: 1, stars: 3, fewestMoves: first.state.par });
  expect(recordRun(once, first, [])).toEqual(once);

  const second = puzzle('b', 'easy');
  expect(recordRun(once, win(second), [])).toMatchObject({ streak: 2, bestStreak: 2 });
  expect(recordRun(once, win(second), ['hinted'])).toEqual({ ...once, streak: 0 });
  expect(recordRun(once, play(second, Array(11).fill('w')), [])).toEqual({ ...once, streak: 0 });
});
