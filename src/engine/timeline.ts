import { InputError } from './parse';
import type { Rules } from './rules';
import { playCommand, playTick, startRun, type Run } from './run';

type Script = Pick<Run, 'seed' | 'setup' | 'log' | 'ticks'>;

/** Work that can be put down after any step. It yields the share that is done. */
export type Work<Result> = Generator<number, Result>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * The moments of a run, from 0 to `last`. In a game with a clock, moment n is tick n before its
 * commands. In a turn-based game it is the position after n commands. The last is the whole run.
 */
export interface Timeline {
  last: number;
  seek(moment: number): Work<Run>;
}

const mismatch = (why: string) => new InputError(`This run cannot be replayed: ${why}`);

/** Keeps evenly spaced checkpoints, so that only the first visit to a moment is a long one. */
export function createTimeline(rules: Rules, script: Script, mostCheckpoints = 200): Timeline {
  const { seed, setup, log, ticks } = script;
  const last = rules.tick ? ticks + Number(log.at(-1)?.tick === ticks) : log.length;
  const stride = Math.max(1, Math.ceil(last / mostCheckpoints));
  const checkpoints: Run[] = [];
  let visited: { at: number; run: Run } | undefined;

  function playNext(run: Run): Run {
    const result = playCommand(rules, run, log[run.log.length].command);
    if ('run' in result) return result.run;
    throw mismatch(`move ${run.log.length + 1} is refused. ${result.refused}`);
  }

  function* advance(from: Run, done: number): Work<Run> {
    if (!rules.tick) return playNext(from);
    let run = from;
    while (log[run.log.length]?.tick === run.ticks) {
      run = playNext(run);
      yield done;
    }
    if (run.ticks === ticks) return run;
    const next = playTick(rules, run);
    if (next === run) throw mismatch(`it ends at tick ${run.ticks}, but claims ${ticks}.`);
    return next;
  }

  function nearestBefore(moment: number) {
    checkpoints[0] ??= startRun(rules, seed, setup);
    const index = Math.min(Math.floor(moment / stride), checkpoints.length - 1);
    const at = index * stride;
    return visited && visited.at > at && visited.at <= moment
      ? visited
      : { at, run: checkpoints[index] };
  }

  function* seek(moment: number): Work<Run> {
    let { at, run } = nearestBefore(moment);
    while (at < Math.min(moment, last)) {
      run = yield* advance(run, at / moment);
      at += 1;
      if (at % stride === 0) checkpoints[at / stride] = run;
      yield at / moment;
    }
    visited = { at, run };
    return run;
  }

  return { last, seek };
}

export function replay(rules: Rules, script: Script): Run {
  const timeline = createTimeline(rules, script, 1);
  return finish(timeline.seek(timeline.last));
}

/** A branch from an earlier moment of `original`. It is marked, so it sets no record. */
export const branchOf = (original: Run, earlier: Run): Run => ({
  ...earlier,
  marks: [...new Set([...original.marks, 'rewound' as const])],
  challenge: original.challenge,
});
