import { sayHeadline, type RunHeadline } from '../language/headlines';
import { diceFor } from './dice';
import { hashOf } from './hash';
import type { Mark, Refusal, Rules, Status, Summary, Verdict, WordedRules } from './rules';
import { RUN } from './words';

export const MOST_COMMANDS = 50_000;
const RUN_IS_FULL: Refusal = { type: 'runIsFull' };

/** Written in every run and link. A higher one comes from a newer app. */
export const RUN_VERSION = 1;

export interface Played<Command = unknown> {
  tick: number;
  command: Command;
}

/** What a run is played against: the UTC date of a daily challenge, or a friend's result. */
export type Contest = { date: string } | { score: number; status?: Status };

export const dateOf = ({ challenge }: { challenge?: Contest }) =>
  challenge && 'date' in challenge ? challenge.date : undefined;

/** One game: what reproduces it (seed, setup, log, ticks) and where it stands now (state). */
export interface Run<Setup = unknown, State = unknown, Command = unknown> {
  version: number;
  seed: string;
  setup: Setup;
  /** Accepted commands only. */
  log: Played<Command>[];
  ticks: number;
  marks: Mark[];
  challenge?: Contest;
  state: State;
}

/** The dice that a run of this seed begins with. */
export const openingDice = (typed: string) => diceFor(typed.normalize(), 'start');

export function startRun<U, S, C>(rules: Rules<U, S, C>, typed: string, setup: U): Run<U, S, C> {
  // An accented letter has two spellings in Unicode, and both must deal the same game.
  const seed = typed.normalize();
  const state = rules.start(setup, openingDice(seed));
  return { version: RUN_VERSION, seed, setup, log: [], ticks: 0, marks: [], state };
}

export const isOver = <U, S, C>(rules: Rules<U, S, C>, run: Run<U, S, C>) =>
  rules.summary(run.state).status !== 'playing';

export const fingerprintOf = <U, S, C>(rules: Rules<U, S, C>, state: S) =>
  hashOf(rules.figures ? rules.figures(state) : state);

/** Whether a command is allowed after the end (an undo, say) is for the rules to decide. */
export function judge<U, S, C>(
  rules: Rules<U, S, C>,
  { seed, state }: Pick<Run<U, S, C>, 'seed' | 'state'>,
  command: C,
  commandsBefore: number,
): Verdict<S> {
  if (commandsBefore >= MOST_COMMANDS) return { refused: RUN_IS_FULL };
  return rules.apply(state, command, diceFor(seed, `command ${commandsBefore}`));
}

type Result<U, S, C> = { run: Run<U, S, C>; outcome?: unknown } | { refused: Refusal };

export function playCommand<U, S, C>(
  rules: Rules<U, S, C>,
  run: Run<U, S, C>,
  command: C,
): Result<U, S, C> {
  return appendCommand(rules, withOwnLog(run), command);
}

export const withOwnLog = <U, S, C>(run: Run<U, S, C>) => ({ ...run, log: [...run.log] });

/**
 * `playCommand` for long loops, where copying the log each time would take quadratic time. It adds
 * to the log in place, so the caller must own that log and let go of the run that it passed.
 */
export function appendCommand<U, S, C>(
  rules: Rules<U, S, C>,
  run: Run<U, S, C>,
  command: C,
): Result<U, S, C> {
  const verdict = judge(rules, run, command, run.log.length);
  if ('refused' in verdict) return verdict;
  run.log.push({ tick: run.ticks, command: (verdict.resolved as C) ?? command });
  return { run: { ...run, state: verdict.state }, outcome: verdict.outcome };
}

export const reasonFor = <U, S, C>({ words }: WordedRules<U, S, C>, refusal: Refusal) =>
  refusal.type === RUN_IS_FULL.type
    ? RUN.runHoldsMost({ mostCommands: MOST_COMMANDS })
    : words.refusal(refusal);

/** The same run comes back if it is over, has no clock, or waits for a move. */
export function playTick<U, S, C>(rules: Rules<U, S, C>, run: Run<U, S, C>): Run<U, S, C> {
  if (!rules.tick || isOver(rules, run) || rules.isWaiting?.(run.state)) return run;
  const ticks = run.ticks + 1;
  return { ...run, ticks, state: rules.tick(run.state, diceFor(run.seed, ticks)) };
}

export function playUntil<U, S, C>(rules: Rules<U, S, C>, from: Run<U, S, C>, tick: number) {
  let run = from;
  while (run.ticks < tick) {
    const next = playTick(rules, run);
    if (next === run) break;
    run = next;
  }
  return run;
}

export const marksOf = <U, S, C>(rules: Rules<U, S, C>, run: Run<U, S, C>): Mark[] => [
  ...new Set([...run.marks, ...(rules.summary(run.state).marks ?? [])]),
];

export const withMark = (run: Run, mark: Mark): Run => ({
  ...run,
  marks: [...new Set([...run.marks, mark])],
});

export const isRetry = (run: Run, of: Run) =>
  run.seed === of.seed && hashOf(run.setup) === hashOf(of.setup);

/** How a run stands, for lists and links, which show it without the game's code or its state. */
export interface RunSummary extends Required<Summary> {
  headline: RunHeadline;
  challenge?: Contest;
}

export const headlineOf = (rules: WordedRules, state: unknown) =>
  sayHeadline(rules.words.headline(state));

export const summariseRun = (rules: WordedRules, run: Run): RunSummary => ({
  ...rules.summary(run.state),
  headline: rules.words.headline(run.state),
  marks: marksOf(rules, run),
  challenge: run.challenge,
});
