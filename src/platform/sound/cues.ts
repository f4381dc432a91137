import type { Note } from './voices';

const note = (
  voice: Note['voice'],
  at: number,
  hertz: number,
  seconds: number,
  level: number,
  to?: number,
): Note => ({ voice, at, hertz, seconds, level, to });

/** Notes of one voice, one after another. */
const run = (
  voice: Note['voice'],
  gap: number,
  seconds: number,
  level: number,
  pitches: number[],
) => pitches.map((hertz, step) => note(voice, step * gap, hertz, seconds, level));

// prettier-ignore
export const CUES = {
  tap: [note('knock', 0, 330, 0.07, 0.2), note('burst', 0, 2400, 0.03, 0.12)],
  pop: [note('pluck', 0, 520, 0.12, 0.22, 980), note('burst', 0, 1800, 0.04, 0.15)],
  good: run('bell', 0.08, 0.7, 0.2, [587, 880]),
  bad: [note('pluck', 0, 415, 0.45, 0.22, 330), note('pluck', 0.02, 440, 0.45, 0.15, 349)],
  refuse: run('knock', 0.09, 0.1, 0.24, [262, 233]),
  zap: [note('buzz', 0, 1400, 0.2, 0.18, 240), note('burst', 0, 3600, 0.14, 0.25, 900)],
  boom: [note('burst', 0, 900, 0.7, 0.7, 320), note('knock', 0, 190, 0.5, 0.25, 110)],
  win: [...run('bell', 0.15, 1.6, 0.18, [440, 587, 740, 880]), note('pad', 0.2, 587, 2.4, 0.1)],
  lose: [...run('bell', 0.26, 1.5, 0.18, [587, 523, 440, 349]), note('pad', 0.4, 349, 2.6, 0.1, 330)],
  /** The other side has said what it will do. */
  warning: [...run('bell', 0.22, 0.5, 0.16, [880, 659, 880]), note('knock', 0, 220, 0.2, 0.15)],
  news: run('knock', 0.07, 0.06, 0.12, [660, 660, 880]),
  /** The disease is found, or has broken out. */
  discovery: [...run('pluck', 0.11, 0.6, 0.16, [440, 466, 659, 698]), note('burst', 0.35, 2600, 0.9, 0.1, 5200)],
  knell: [note('bell', 0, 330, 3.5, 0.26), note('bell', 0, 392, 2.6, 0.12), note('knock', 0, 165, 0.4, 0.14)],
  doors: [note('burst', 0, 500, 0.35, 0.5), note('knock', 0.28, 196, 0.35, 0.3), note('knock', 0.42, 175, 0.5, 0.24)],
  dawn: [...run('bell', 0.45, 3, 0.12, [523, 659, 784, 988, 1047, 1319]), ...run('pad', 0.3, 6, 0.07, [349, 523, 659])],
} satisfies Record<string, Note[]>;
export type Cue = keyof typeof CUES;
