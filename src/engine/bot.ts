import { randomFrom, type Random } from './dice';
import type { Rules } from './rules';
import { appendCommand, isOver, playTick, withOwnLog, type Run } from './run';

/**
 * Makes a player for one run. The player is asked again and again; no command means "wait". `orders`
 * are the game's own fields of a runner line.
 */
export type Bot<State = unknown, Command = unknown> = {
  make(random: Random, orders?: unknown): { play(state: State): Command | undefined }['play'];
}['make'];

export const BOT_TICK_LIMIT = 5000;
const BOT_COMMAND_LIMIT = 20_000;

/**
 * Lets a bot play to the end or to `lastTick`. `watch` sees the run before each tick, with a log
 * that goes on growing.
 */
export function playBot<U, S, C>(
  rules: Rules<U, S, C>,
  from: Run<U, S, C>,
  bot: Bot<S, C>,
  lastTick = BOT_TICK_LIMIT,
  watch?: (run: Run<U, S, C>) => void,
): Run<U, S, C> {
  const choose = bot(randomFrom(`${from.seed}\nbot`));
  let run = withOwnLog(from);
  while (!isOver(rules, run) && run.log.length < BOT_COMMAND_LIMIT) {
    const command = choose(run.state);
    const result = command === undefined ? undefined : appendCommand(rules, run, command);
    if (result && 'run' in result) run = result.run;
    else if (rules.isWaiting?.(run.state)) {
      if (command === undefined) break;
    } else if (!rules.tick || run.ticks >= lastTick) break;
    else {
      watch?.(run);
      run = playTick(rules, run);
    }
  }
  return run;
}
