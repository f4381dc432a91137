import { WIDTH } from '../../data/balance';
import { BOMB, LIGHTNING, STAR, type Kind } from '../../data/kinds';
import type { Point } from '../../rules/grid';
import { LOOKS } from './looks';
import { circle, drawBubble, FULL_TURN, type Pen } from './sprites';

/** Draws one moment of an effect, as `progress` goes from 0 to 1. */
export type Painter = (pen: Pen, progress: number) => void;

const DROPLETS = 6;
const FALL = 11;
const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

export const fade =
  (kind: Kind, at: Point): Painter =>
  (pen, progress) => {
    pen.globalAlpha = 1 - progress;
    drawBubble(pen, kind, at);
  };

export const fall =
  (kind: Kind, { x, y }: Point): Painter =>
  (pen, progress) => {
    pen.globalAlpha = Math.min(1, 3 * (1 - progress));
    const drift = Math.sin(x * 5 + y * 3) * progress * 0.7;
    drawBubble(pen, kind, { x: x + drift, y: y + FALL * progress * (progress - 0.15) });
  };

export const ripple =
  (colour: string, at: Point, reach: number): Painter =>
  (pen, progress) => {
    Object.assign(pen, { globalAlpha: 1 - progress, strokeStyle: colour, lineWidth: 0.07 });
    circle(pen, at, 0.45 + reach * easeOut(progress));
    pen.stroke();
  };

const pop =
  (kind: Kind, at: Point): Painter =>
  (pen, progress) => {
    if (progress < 0.35) drawBubble(pen, kind, at, 1 - progress / 0.35);
    Object.assign(pen, { globalAlpha: 1 - progress, fillStyle: LOOKS[kind].tint });
    const reach = 0.3 + 0.7 * easeOut(progress);
    for (let droplet = 0; droplet < DROPLETS; droplet++) {
      const turn = at.x + (droplet / DROPLETS) * FULL_TURN;
      circle(
        pen,
        { x: at.x + Math.cos(turn) * reach, y: at.y + Math.sin(turn) * reach },
        0.13 - progress * 0.09,
      );
      pen.fill();
    }
  };

const bolt =
  ({ y }: Point): Painter =>
  (pen, progress) => {
    Object.assign(pen, { globalAlpha: 1 - progress, fillStyle: `${LOOKS.L.tint}50` });
    pen.fillRect(0, y - 0.4, WIDTH, 0.8);
    pen.beginPath();
    const flicker = Math.floor(progress * 4);
    for (let x = 0; x <= WIDTH; x += 0.5) pen.lineTo(x, y + Math.sin(x * x * 7 + flicker) * 0.35);
    Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 0.09 });
    pen.stroke();
  };

const blast =
  (at: Point): Painter =>
  (pen, progress) => {
    pen.globalAlpha = 0.8 * (1 - progress);
    for (const [colour, reach] of [
      [LOOKS.B.tint, 1.7],
      ['#fff3c4', 0.9],
    ] as const) {
      pen.fillStyle = colour;
      circle(pen, at, reach * easeOut(progress));
      pen.fill();
    }
  };

export const ray =
  (from: Point, to: Point): Painter =>
  (pen, progress) => {
    Object.assign(pen, {
      globalAlpha: 1 - progress,
      strokeStyle: LOOKS[STAR].tint,
      lineWidth: 0.04,
    });
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.stroke();
  };

export function burst(kind: Kind, at: Point): Painter {
  if (kind === LIGHTNING) return bolt(at);
  if (kind === BOMB) return blast(at);
  return kind === STAR ? ripple(LOOKS[STAR].tint, at, 2.5) : pop(kind, at);
}
