import { sum } from '../../../engine/numbers';
import { playUntil, startRun, type Run } from '../../../engine/run';
import { LAST_DAY } from '../data/balance';
import { NO_ORDERS } from '../data/orders';
import { isWin, rules } from '.';
import { withDirective } from './model/orders';
import { withOnlyCrises } from './story/crises';
import type { Command, Setup } from './setup';
import type { Agency, Ending, State } from './state';

export type GameRun = Run<Setup, State, Command>;

export const deadBy = (run: GameRun, day: number) =>
  sum(playUntil(rules, run, day).state.truth.people.dead);

/** The dead of the same game, by default after three years, had nobody done anything. */
export const deadWithoutYou = ({ seed, setup }: Pick<GameRun, 'seed' | 'setup'>, day = LAST_DAY) =>
  deadBy(startRun(rules, seed, { ...setup, sandbox: true }), day);

const disbanded = (agency: Agency): Agency => ({
  ...withDirective(agency, { type: 'lift', to: 'world' }),
  rules: agency.rules.map(() => NO_ORDERS),
  teams: [],
  vaccine: { ...agency.vaccine, funding: 0 },
});

/**
 * The dead after three years. A winner's orders stand, and a loser's lapse: without this, losing
 * early would look like saving everyone.
 */
export function finalToll(run: GameRun, ending: Ending | null = run.state.ending): number {
  const { state } = run;
  const { exposed, infectious, ill, dead } = state.truth.people;
  if (sum(exposed) + sum(infectious) + sum(ill) === 0) return sum(dead);
  const agency = isWin(ending) ? state.agency : disbanded(state.agency);
  const after = withOnlyCrises({ ...state, agency, mode: 'sandbox', ending: null }, []);
  return deadBy({ ...run, state: after }, LAST_DAY);
}

/** A win with no more moves, this soon and with this much trust to spare, is settled. */
const SETTLED = { days: 60, trust: 10 };

export function isSettled(run: GameRun): boolean {
  const { ending, agency } = playUntil(rules, run, run.ticks + SETTLED.days).state;
  return isWin(ending) && agency.trust >= SETTLED.trust;
}
