import { placeClear, type Box } from '../../../../ui/map/placing';
import type { Point } from '../../../../ui/map/projection';
import type { MapView } from '../../../../ui/map/view';

export const BUBBLE_PX = 52;
/** A bubble floats this far above the spot that it points at. */
const LIFT_PX = 32;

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
