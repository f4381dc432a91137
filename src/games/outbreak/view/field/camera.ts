import { clamp } from '../../../../engine/numbers';
import type { Size } from '../../../../ui/canvas';
import type { Spot } from '../../rules/input';

/** A cell's corner is on screen at `cell * k + (x, y)`. */
export interface Camera {
  k: number;
  x: number;
  y: number;
}

export const MOST_PIXELS_A_CELL = 64;
const MARGIN_PX = 8;

export function wholeView(field: Size, frame: Size): Camera {
  const fit = (side: keyof Size) => Math.max(1, frame[side] - 2 * MARGIN_PX) / field[side];
  const k = Math.min(MOST_PIXELS_A_CELL, fit('width'), fit('height'));
  return { k, x: (frame.width - k * field.width) / 2, y: (frame.height - k * field.height) / 2 };
}

export const spotAt = ({ k, x, y }: Camera, left: number, top: number): Spot => [
  Math.floor((left - x) / k),
  Math.floor((top - y) / k),
];

export const keptInside = ({ width, height }: Size, [x, y]: Spot): Spot => [
  clamp(x, 0, width - 1),
  clamp(y, 0, height - 1),
];
