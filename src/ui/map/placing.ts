import { clamp, range } from '../../engine/numbers';
import type { Point } from './projection';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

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
