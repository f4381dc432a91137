import { playBot, type Bot } from './bot';
import type { Rules, Status } from './rules';
import { appendCommand, isOver, playTick, playUntil, startRun, withOwnLog } from './run';
import type { Played, Run } from './run';

/** What a game tells of itself, so that a finished run can be played again in other ways. */
export interface Counsel<State, Command> {
  /** Moves of one kind are sampled together. A chore has none, and is never a turning point. */
  kindOf(command: Command): string | undefined;
  /** Does the chores that name things which another course of the game would not have. */
  chores?: { isOne(command: Command): boolean; next(state: State): Command | undefined };
  /** Keeps what the world did by chance as it was, so that the moves still have something to answer. */
  asItWas?(state: State, last: State): State;
  /** Tried in turn. */
  bots: Bot<State, Command>[];
}

export interface TurningPoint<U = unknown, S = unknown, C = unknown> extends Played<C> {
  /** The ticks by which the move was made sooner, or null if it was left out. */
  sooner: number | null;
  /** How, and when, the same moves then end. */
  status: Status;
  ticks: number;
  /** The run as it stood before. */
  from: Run<U, S, C>;
}

const SOONER = 20;
/** A move that is refused, as for want of money, is tried again for so many ticks. */
const PATIENCE = 20;
/** How long a replay may go on after the real run's end. */
const OVERTIME = 150;
const NOTABLE_TICKS = 10;
const SAMPLED = { ofAKind: 4, inAll: 16 };
const MOST_POINTS = 3;

const evenly = <T>(items: T[], most: number) =>
  items.length <= most
    ? items
    : Array.from(
        { length: most },
        (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))],
      );

/** The run at the start of a tick, before its commands. */
function runAt<U, S, C>(rules: Rules<U, S, C>, { seed, setup, log }: Run<U, S, C>, wanted: number) {
  let run = startRun(rules, seed, setup);
  for (const { tick, command } of log.filter(({ tick }) => tick < wanted)) {
    const result = appendCommand(rules, playUntil(rules, run, tick), command);
    if ('run' in result) run = result.run;
  }
  return playUntil(rules, run, wanted);
}

function playOn<U, S, C>(
  rules: Rules<U, S, C>,
  counsel: Counsel<S, C>,
  real: Run<U, S, C>,
  from: Run<U, S, C>,
  log: Played<C>[],
) {
  const { chores, asItWas } = counsel;
  let run = withOwnLog({ ...from, state: asItWas?.(from.state, real.state) ?? from.state });
  let left = log.filter(({ tick, command }) => tick >= from.ticks && !chores?.isOne(command));
  function give(command?: C) {
    const result = command && appendCommand(rules, run, command);
    if (!result || 'refused' in result) return false;
    run = result.run;
    return true;
  }
  while (!isOver(rules, run) && run.ticks < real.ticks + OVERTIME) {
    while (give(chores?.next(run.state)));
    left = left.filter(
      ({ tick, command }) => tick > run.ticks || (!give(command) && run.ticks < tick + PATIENCE),
    );
    run = playTick(rules, run);
  }
  return { status: rules.summary(run.state).status, ticks: run.ticks };
}

/**
 * The moves without which a win would have been lost or late, or those that would have put off a loss
 * by being left out or made sooner. There is one of a kind at most, and each is judged against
 * the same kind of replay with nothing changed.
 */
export function turningPointsOf<U, S, C>(
  rules: Rules<U, S, C>,
  counsel: Counsel<S, C>,
  real: Run<U, S, C>,
) {
  const { status } = rules.summary(real.state);
  const kinds = [...new Set(real.log.flatMap(({ command }) => counsel.kindOf(command) ?? []))];
  const sampled = kinds.flatMap((kind) =>
    evenly(
      real.log.filter(({ command }) => counsel.kindOf(command) === kind),
      SAMPLED.ofAKind,
    ),
  );

  const points = evenly(sampled, SAMPLED.inAll).flatMap((move) => {
    const others = real.log.filter((played) => played !== move);
    const soonest = Math.min(SOONER, move.tick);
    return [null, ...(status === 'lost' && soonest > 0 ? [soonest] : [])].flatMap((sooner) => {
      const tick = move.tick - (sooner ?? 0);
      const from = runAt(rules, real, tick);
      const changed = playOn(
        rules,
        counsel,
        real,
        from,
        sooner === null ? others : [{ ...move, tick }, ...others],
      );
      const isNotable = (ticks: number) =>
        changed.status !== status || changed.ticks - ticks >= NOTABLE_TICKS;
      if (!isNotable(real.ticks)) return [];
      const control = playOn(rules, counsel, real, from, real.log);
      if (control.status !== status || !isNotable(control.ticks)) return [];
      // Early on, nearly any change upsets all that follows. The later a move turns the result, the more it says.
      const weight =
        changed.status === status
          ? changed.ticks - control.ticks
          : real.ticks + OVERTIME + move.tick;
      return { point: { ...move, sooner, ...changed, from }, weight };
    });
  });
  return points
    .sort((a, b) => b.weight - a.weight)
    .map(({ point }): TurningPoint<U, S, C> => point)
    .filter(
      (point, at, all) =>
        all.findIndex(
          ({ command }) => counsel.kindOf(command) === counsel.kindOf(point.command),
        ) === at,
    )
    .slice(0, MOST_POINTS)
    .sort((a, b) => a.tick - b.tick);
}

/** A bot's win of the same world, if one of them wins it. */
export function winningRunOf<U, S, C>(
  rules: Rules<U, S, C>,
  { bots }: Counsel<S, C>,
  { seed, setup }: Pick<Run<U, S, C>, 'seed' | 'setup'>,
) {
  for (const bot of bots) {
    const run = playBot(rules, startRun(rules, seed, setup), bot);
    if (rules.summary(run.state).status === 'won') return run;
  }
  return null;
}

/** What a game's worker offers to the shell. */
export const coachFor = <U, S, C>(rules: Rules<U, S, C>, counsel: Counsel<S, C>) => ({
  turningPoints: (run: Run<U, S, C>) => turningPointsOf(rules, counsel, run),
  winningRun: (run: Pick<Run<U, S, C>, 'seed' | 'setup'>) => winningRunOf(rules, counsel, run),
});
export type Coach = ReturnType<typeof coachFor<unknown, unknown, unknown>>;
