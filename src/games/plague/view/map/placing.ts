import { clamp, range } from '../../../../engine/numbers';
import type { Point } from '../../../../ui/map/projection';
import type { MapView } from '../../../../ui/map/view';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const BUBBLE_PX = 52;
/** A bubble floats this far above the spot that it points at. */
const LIFT_PX = 32;

/** Offsets in widening rings, nearest first. */
const SEARCH: Point[] = range(30).flatMap((ring) =>
  range(ring === 0 ? 1 : 12).map((step): Point => {
    const angle = (step * Math.PI) / 6;
    return [Math.sin(angle) * ring * 16, -Math.cos(angle) * ring * 16];
  }),
);

/** Something to put on the map, with where its centre would best be. */
interface Thing {
  at: Point;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Finds each thing the nearest spot on screen that no panel and no earlier thing covers. */
export function placeClear(things: Thing[], width: number, height: number, panels: Box[]): Point[] {
  const taken = [...panels];
  return things.map((thing) => {
    const [across, down] = [thing.width / 2, thing.height / 2];
    const keepIn = ([x, y]: Point): Point => [
      clamp(x, across, width - across),
      clamp(y, down, height - down),
    ];
    const boxAt = ([x, y]: Point) => ({
      left: x - across,
      top: y - down,
      right: x + across,
      bottom: y + down,
    });
    const best = keepIn(thing.at);
    const moved = ([dx, dy]: Point) => keepIn([best[0] + dx, best[1] + dy]);
    const isFree = (offset: Point) => !taken.some((box) => overlap(box, boxAt(moved(offset))));
    const spot = moved(SEARCH.find(isFree) ?? [0, 0]);
    taken.push(boxAt(spot));
    return spot;
  });
}

export const placeBubbles = (anchors: Point[], width: number, height: number, panels: Box[]) =>
  placeClear(
    anchors.map(([x, y]) => ({ at: [x, y - LIFT_PX], width: BUBBLE_PX, height: BUBBLE_PX })),
    width,
    height,
    panels,
  );

/** Less than a mark's width: they may touch, so that each stays near its country. */
const MARK_APART_PX = 16;

/** Nudges marks apart where they would hide each other. One that is off screen stays there. */
export const placeMarks = (points: Point[], { scale, x: left, y: top }: MapView) =>
  placeClear(
    points.map(([x, y]) => ({
      at: [x * scale, y * scale],
      width: MARK_APART_PX,
      height: MARK_APART_PX,
    })),
    Infinity,
    Infinity,
    [],
  ).map(([x, y]): Point => [x + left, y + top]);
