import { clamp } from '../../../../engine/numbers';
import type { Cue } from '../../../../platform/sound';
import { WIDTH } from '../../data/balance';
import { STAR, type Kind } from '../../data/kinds';
import { pointsFor, type Removal } from '../../rules/chain';
import { PLACES } from '../../rules/grid';
import type { Landing } from '../../rules/schemas';
import { burst, fade, fall, ray, ripple, type Painter } from './bursts';
import { writePoints } from './dish';
import { LOOKS } from './looks';
import { drawBubble, type Pen } from './sprites';

export interface Effect {
  startsAt: number;
  lasts: number;
  paint: Painter;
  /** The rules have already taken this bubble, but it is drawn until its link comes. */
  waiting?: Removal;
  cue?: Cue;
}

const MS = { link: 170, longestChain: 3000, burst: 380, fall: 750, points: 800 };
const CUES: Partial<Record<Kind, Cue>> = { L: 'zap', B: 'boom', '*': 'good' };

/** What a landing looks like, link by link, starting `now`. */
export function effectsOf(
  { cell, colour, removals }: Landing,
  now: number,
  isStill: boolean,
): Effect[] {
  const shot = PLACES[cell];
  if (removals.length === 0) {
    const paint = ripple(LOOKS[colour].tint, shot, isStill ? 0 : 0.3);
    return [{ startsAt: now, lasts: MS.burst, paint }];
  }
  const links = [...new Set(removals.map(({ link }) => link))];
  const linkMs = Math.min(MS.link, MS.longestChain / links.length);
  const stars = removals.filter(({ kind }) => kind === STAR).map((star) => star.cell);

  const effects = removals.flatMap((removal, index): Effect[] => {
    const { kind, link, cause } = removal;
    const at = PLACES[removal.cell];
    const timing = {
      startsAt: now + links.indexOf(link) * linkMs,
      lasts: cause === null ? MS.fall : MS.burst,
    };
    const cue = link === removals[index - 1]?.link ? undefined : (CUES[kind] ?? 'pop');
    const leave = isStill ? fade : cause === null ? fall : burst;
    const own = { ...timing, paint: leave(kind, at), waiting: removal, cue };
    const isStarStruck = cause !== null && stars.includes(cause) && !isStill;
    return isStarStruck ? [own, { ...timing, paint: ray(PLACES[cause], at) }] : [own];
  });

  const points = pointsFor(removals);
  const showPoints: Painter = (pen, progress) => {
    pen.globalAlpha = Math.min(1, 2 * (1 - progress));
    writePoints(pen, points, clamp(shot.x, 1, WIDTH - 1), shot.y + 0.8 - (isStill ? 0 : progress));
  };
  return [
    ...effects,
    { startsAt: now + (links.length - 1) * linkMs, lasts: MS.points, paint: showPoints },
  ];
}

export function drawEffects(pen: Pen, effects: Effect[], now: number) {
  for (const { startsAt, waiting } of effects) {
    if (waiting && now < startsAt) drawBubble(pen, waiting.kind, PLACES[waiting.cell]);
  }
  for (const { startsAt, lasts, paint } of effects) {
    if (now >= startsAt) paint(pen, (now - startsAt) / lasts);
    pen.globalAlpha = 1;
  }
}
