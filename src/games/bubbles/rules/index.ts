import type { Rules, Verdict } from '../../../engine/rules';
import { MOST_IN_FLIGHT, WIDEST_ANGLE } from '../data/balance';
import { isColour } from '../data/kinds';
import { withoutFloating } from './grid';
import { levelOf } from './levels';
import { afterFiring, topUp } from './magazine';
import { readBoard } from './notation';
import { commandSchema, setupSchema, stateSchema } from './schemas';
import type { Command, Setup, State } from './schemas';
import { scoreOf, spareShots, statusOf } from './score';
import { tick } from './tick';

export type Refusal = { type: 'over' | 'tooManyInFlight' } | { type: 'tooWide'; widest: number };

const MAGAZINE_KEYS = 1_000_000_000;

export const rules: Rules<Setup, State, Command> = {
  id: 'bubbles',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },

  start(setup, dice) {
    const grid = withoutFloating(readBoard(levelOf(setup).board));
    const waiting = [...(setup.shots ?? '')].filter(isColour);
    return {
      shotLimit: setup.shotLimit,
      timeLimit: setup.timeLimit,
      grid,
      magazine: topUp({ key: dice('colours').below(MAGAZINE_KEYS), fired: 0, waiting }, grid),
      angle: 0,
      flying: [],
      landings: [],
      points: 0,
      ticksPlayed: 0,
      lostTo: null,
      isWatched: setup.solution !== undefined,
    };
  },

  apply(state, { angle, aimTicks = 0 }): Verdict<State, Refusal> {
    const { grid, magazine, flying } = state;
    if (statusOf(state) !== 'playing') return { refused: { type: 'over' } };
    if (Math.abs(angle) > WIDEST_ANGLE) {
      return { refused: { type: 'tooWide', widest: WIDEST_ANGLE } };
    }
    if (flying.length >= MOST_IN_FLIGHT) return { refused: { type: 'tooManyInFlight' } };
    if (spareShots(state)?.left === 0) return { state: { ...state, flying: [], lostTo: 'shots' } };
    return {
      state: {
        ...state,
        angle,
        magazine: afterFiring(magazine, grid),
        flying: [...flying, { angle, colour: magazine.waiting[0], flown: 0 }],
        ticksPlayed: state.ticksPlayed + (state.timeLimit === 'off' ? aimTicks : 0),
      },
    };
  },

  tick,

  summary: (state) => ({
    status: statusOf(state),
    score: scoreOf(state),
    marks: state.isWatched ? ['hinted'] : [],
  }),
};
