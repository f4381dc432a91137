import { clamp, range } from '../../../../engine/numbers';
import { distance, type Point } from '../../../../ui/map/projection';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const BUBBLE_PX = 52;
const RADIUS = BUBBLE_PX / 2;
/** A bubble floats this far above the spot that it points at. */
const LIFT_PX = 32;

/** Offsets in widening rings, nearest first. */
const SEARCH: Point[] = range(30).flatMap((ring) =>
  range(ring === 0 ? 1 : 12).map((step): Point => {
    const angle = (step * Math.PI) / 6;
    return [Math.sin(angle) * ring * 16, -Math.cos(angle) * ring * 16];
  }),
);

/** Finds each bubble the nearest spot on screen that no panel and no earlier bubble covers. */
export function placeBubbles(
  anchors: Point[],
  width: number,
  height: number,
  panels: Box[],
): Point[] {
  const placed: Point[] = [];
  const keepIn = ([x, y]: Point): Point => [
    clamp(x, RADIUS, width - RADIUS),
    clamp(y, RADIUS, height - RADIUS),
  ];
  const isFree = ([x, y]: Point) =>
    placed.every((other) => distance(other, [x, y]) >= BUBBLE_PX) &&
    panels.every(
      (box) =>
        x + RADIUS <= box.left ||
        x - RADIUS >= box.right ||
        y + RADIUS <= box.top ||
        y - RADIUS >= box.bottom,
    );

  for (const anchor of anchors) {
    const [x, y] = keepIn([anchor[0], anchor[1] - LIFT_PX]);
    const [dx, dy] = SEARCH.find((offset) => isFree(keepIn([x + offset[0], y + offset[1]]))) ?? [
      0, 0,
    ];
    placed.push(keepIn([x + dx, y + dy]));
  }
  return placed;
}
