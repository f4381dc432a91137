import * as v from 'valibot';
import { BOT_TICK_LIMIT, playBot, type Bot } from './bot';
import { isRecord } from './json';
import { InputError, parse, wholeNumber } from './parse';
import type { WordedRules } from './rules';
import { appendCommand, fingerprintOf, isOver, playTick, playUntil } from './run';
import { reasonFor, startRun, type Run } from './run';

/** A game without its screens. Each game exports one as the default of its `headless.ts`. */
export interface Headless<Setup = unknown, State = unknown, Command = unknown> {
  rules: WordedRules<Setup, State, Command>;
  bots: Record<string, Bot<State, Command>>;
  /** For a game with seats: one bot that plays them all, from a line's `bots`. */
  seated?(bots: unknown, setup: Setup): Bot<State, Command>;
  /** The game's own fields of a line, which are handed to its bot. */
  orders?: v.ObjectSchema<v.ObjectEntries, undefined>;
  /** What a line's setup gets that a stored run's does not, such as corrected figures. */
  forNewRun?(setup: Setup): Setup;
  /** The game's own fields of a result. */
  report(state: State, run: Run<Setup, State, Command>): Record<string, unknown>;
  /** True while something is in motion that must land before the next untimed command. */
  isBusy?(state: State): boolean;
}

const MOST_TICKS = 1_000_000;
const tickSchema = wholeNumber(0, MOST_TICKS);

export const requestSchema = v.looseObject({
  game: v.string(),
  seed: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  setup: v.optional(v.custom<object>(isRecord, 'must be an object'), {}),
  commands: v.optional(v.array(v.looseObject({ tick: v.optional(tickSchema) })), []),
  bot: v.optional(v.string()),
  bots: v.optional(v.unknown()),
  log: v.optional(v.boolean(), false),
  ticks: v.optional(tickSchema),
});
export type Request = v.InferOutput<typeof requestSchema>;

function findBot<U, S, C>(
  { bots, orders }: Headless<U, S, C>,
  name: string,
  line: Request,
): Bot<S, C> {
  if (!Object.hasOwn(bots, name)) {
    throw new InputError(
      `bot: no "${name}" here (bots: ${Object.keys(bots).join(', ') || 'none'})`,
    );
  }
  return (random) => bots[name](random, orders && parse(orders, line, ''));
}

function settle<U, S, C>(game: Headless<U, S, C>, from: Run<U, S, C>) {
  let run = from;
  while (game.isBusy?.(run.state) && !isOver(game.rules, run)) run = playTick(game.rules, run);
  return run;
}

export function describeRun<U, S, C>(game: Headless<U, S, C>, run: Run<U, S, C>) {
  const { status, score } = game.rules.summary(run.state);
  const hash = fingerprintOf(game.rules, run.state);
  return { status, ticks: run.ticks, hash, score, ...game.report(run.state, run) };
}

/** Plays one line of the runner's input. */
export function playRequest<U, S, C>(game: Headless<U, S, C>, request: Request) {
  const { rules } = game;
  const named = request.bot === undefined ? undefined : findBot(game, request.bot, request);
  const commands = request.commands.map(({ tick, ...command }, index) => ({
    tick,
    command: parse(rules.schemas.command, command, `commands.${index}`),
  }));

  const setup = parse(rules.schemas.setup, request.setup, 'setup');
  if (request.bots !== undefined && !game.seated)
    throw new InputError('bots: this game has no seats');
  const bot = request.bots === undefined ? named : game.seated?.(request.bots, setup);
  let run = startRun(rules, request.seed, game.forNewRun?.(setup) ?? setup);
  const refused: { index: number; reason: string }[] = [];
  commands.forEach(({ tick, command }, index) => {
    run = tick === undefined ? settle(game, run) : playUntil(rules, run, tick);
    const result = appendCommand(rules, run, command);
    if ('run' in result) run = result.run;
    else refused.push({ index, reason: reasonFor(rules, result.refused) });
  });
  if (bot) run = playBot(rules, settle(game, run), bot, request.ticks ?? BOT_TICK_LIMIT);
  run = settle(game, playUntil(rules, run, request.ticks ?? 0));

  const log = request.log && {
    commands: run.log.map(({ tick, command }) => ({ ...command, tick })),
  };
  return { ...describeRun(game, run), refused, ...log };
}
