import { isRecord } from '../../../engine/json';
import { sum } from '../../../engine/numbers';
import type { Rules } from '../../../engine/rules';

import { WIN_POINTS } from '../data/balance';
import { REVISION } from '../data/diseases';
import { ROUNDS, type Seat } from '../data/duel';
import { NEWEST_EDITION, termsOf } from '../data/editions';
import { apply } from './apply';
import { isWaiting, roundsPlayed } from './duel/rounds';
import { migrations } from './migrations';
import { commandSchema, setupSchema, type Command, type Setup } from './setup';
import { start } from './start';
import { stateSchema, type Ending, type State } from './state';
import { tick } from './tick';

export const isWin = (ending: Ending | null) => ending === 'contained' || ending === 'protected';

export const winnerOf = ({ ending }: Pick<State, 'ending'>): Seat | null =>
  ending && (isWin(ending) ? 'agency' : 'disease');

const POINTS = { lives: 4000, perTrust: 20, perDayHeld: 1, perRoundEarly: 500 };

/** Nothing until the end, since a running score would give away the true deaths. */
function scoreOf(state: State): number {
  const { ending, day, difficulty, duel, agency, truth } = state;
  if (!ending) return 0;
  if (duel?.seat === 'disease')
    return isWin(ending)
      ? POINTS.perDayHeld * day
      : WIN_POINTS + POINTS.perRoundEarly * (ROUNDS.most - roundsPlayed(state));
  const { difficulties, containedPoints } = termsOf(agency);
  const { deaths, score } = difficulties[difficulty];
  const spared = 1 - Math.sqrt(sum(truth.people.dead) / deaths);
  const points = isWin(ending)
    ? WIN_POINTS +
      POINTS.lives * spared +
      POINTS.perTrust * agency.trust +
      (ending === 'contained' ? containedPoints : 0)
    : POINTS.perDayHeld * day;
  return Math.round(points * score);
}

export const rules = {
  id: 'containment',
  schemas: { setup: setupSchema, command: commandSchema, state: stateSchema },
  migrations,
  isTooNew: (setup) =>
    isRecord(setup) &&
    (Number(setup.revision) > REVISION || Number(setup.edition) > NEWEST_EDITION),
  start: (setup, dice) => start(setup, dice),
  apply,
  tick,
  isWaiting: (state: State) => isWaiting(state),
  figures: ({ day, ending, agency, reports, crises, truth }) => ({
    day,
    ending,
    agency,
    reports,
    crises,
    people: truth.people,
    rival: truth.rival,
  }),
  summary: (state) => ({
    status:
      state.ending === null
        ? 'playing'
        : winnerOf(state) === (state.duel?.seat ?? 'agency')
          ? 'won'
          : 'lost',
    score: scoreOf(state),
  }),
} satisfies Rules<Setup, State, Command>;
