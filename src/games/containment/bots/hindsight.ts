import { playBot, type Bot } from '../../../engine/bot';
import { diceFor } from '../../../engine/dice';
import { entriesOf } from '../../../engine/json';
import { sum } from '../../../engine/numbers';
import { appendCommand, playUntil, startRun } from '../../../engine/run';
import { termsOf } from '../data/editions';
import { STRONGEST } from '../data/orders';
import { isWin, rules } from '../rules';
import { deadBy, finalToll, type GameRun } from '../rules/aftermath';
import { WEEK } from '../rules/model/day';
import type { Command } from '../rules/setup';
import { start } from '../rules/start';
import type { Agency, State } from '../rules/state';
import { withOnlyCrises } from '../rules/story/crises';
import { BOTS, type BotName } from '.';

/**
 * The dead from the same moves, had each been made when the outbreak was a week younger: after three
 * years for a win, and for a loss when the outbreak is as old as it was at the end.
 */
export function tollAWeekSooner({ seed, setup, log, ticks, state }: GameRun): number {
  const sandbox = { ...setup, sandbox: true };
  let run: GameRun = {
    ...startRun(rules, seed, sandbox),
    state: withOnlyCrises(
      start(sandbox, diceFor(seed, 'start'), { daysSooner: WEEK }),
      state.crises,
    ),
  };
  // A milestone may come a little later, so a capability that is refused is asked for again.
  let waiting: Command[] = [];
  for (const { tick, command } of log) {
    run = playUntil(rules, run, tick);
    waiting = [...waiting, command].filter((next) => {
      const result = appendCommand(rules, run, next);
      if ('run' in result) run = result.run;
      return 'refused' in result && next.type === 'choose';
    });
  }
  return isWin(state.ending)
    ? finalToll(playUntil(rules, run, ticks), state.ending)
    : deadBy(run, ticks + WEEK);
}

/** The first day on which the bill could not be paid, and how many such days there were. */
export function daysBroke({ seed, setup, log, ticks }: GameRun) {
  const days: number[] = [];
  let next = 0;
  const again: Bot<State, Command> =
    () =>
    ({ day }) =>
      log[next]?.tick === day ? log[next++].command : undefined;
  playBot(
    rules,
    startRun(rules, seed, setup),
    again,
    ticks,
    ({ state }) => state.agency.paid < 1 && days.push(state.day),
  );
  return { first: days.at(0), count: days.length };
}

/** That of every restriction at its strongest, which is more than a lockdown's. */
function heaviestBurden({ edition }: Agency) {
  const { burden, measures } = termsOf({ edition });
  return sum(
    entriesOf(burden).map(([order, scale]) => (measures.includes(order) ? scale[STRONGEST] : 0)),
  );
}

export function outcomeOf(run: GameRun) {
  const { ending, agency } = run.state;
  const restrictedDays = agency.lockdownDays / heaviestBurden(agency);
  return { ending, dead: finalToll(run), restrictedDays, spent: agency.spent };
}
export type Outcome = ReturnType<typeof outcomeOf>;

/** How a bot does with the same disease and the same luck. */
export const rivalOutcome = ({ seed, setup }: GameRun, bot: BotName) =>
  outcomeOf(playBot(rules, startRun(rules, seed, setup), BOTS[bot]));
