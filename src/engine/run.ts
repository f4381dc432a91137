import { diceFor } from './dice';
import { grouped } from './numbers';
import type { Mark, Rules, Summary } from './rules';

export const MOST_COMMANDS = 50_000;

export interface Played<Command = unknown> {
  tick: number;
  command: Command;
}

/** What a run is played against: the UTC date of a daily challenge, or a friend's score. */
export type Contest = { date: string } | { score: number };

/** One game: what reproduces it (seed, setup, log, ticks) and where it stands now (state). */
export interface Run<Setup = unknown, State = unknown, Command = unknown> {
  /** The version of the rules that it began under. */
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

export function startRun<U, S, C>(rules: Rules<U, S, C>, typed: string, setup: U): Run<U, S, C> {
  // An accented letter has two spellings in Unicode, and both must deal the same game.
  const seed = typed.normalize();
  const state = rules.start(setup, diceFor(seed, 'start'));
  return { version: rules.version, seed, setup, log: [], ticks: 0, marks: [], state };
}

export const isOver = <U, S, C>(rules: Rules<U, S, C>, run: Run<U, S, C>) =>
  rules.summary(run.state).status !== 'playing';

/** Whether a command is allowed after the end (an undo, say) is for the rules to decide. */
export function playCommand<U, S, C>(
  rules: Rules<U, S, C>,
  run: Run<U, S, C>,
  command: C,
): { run: Run<U, S, C> } | { refused: string } {
  if (run.log.length >= MOST_COMMANDS) {
    return { refused: `A run holds at most ${grouped(MOST_COMMANDS)} moves. Start a new game.` };
  }
  const verdict = rules.apply(run.state, command, diceFor(run.seed, `command ${run.log.length}`));
  if ('refused' in verdict) return verdict;
  return { run: { ...run, state: verdict.state, log: [...run.log, { tick: run.ticks, command }] } };
}

/** The same run comes back if it is over or has no clock. */
export function playTick<U, S, C>(rules: Rules<U, S, C>, run: Run<U, S, C>): Run<U, S, C> {
  if (!rules.tick || isOver(rules, run)) return run;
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

/** How a run stands, for lists and links, which show it without the game's code or its state. */
export interface RunSummary extends Required<Summary> {
  challenge?: Contest;
}

export const summariseRun = (rules: Rules, run: Run): RunSummary => ({
  ...rules.summary(run.state),
  marks: marksOf(rules, run),
  challenge: run.challenge,
});
