import { useRef, type PointerEvent } from 'react';
import type { Size } from '../../../../ui/canvas';
import type { Spot } from '../../rules/input';
import { keptInside, spotAt, type Camera } from './camera';

const isSame = (a: Spot, b: Spot) => a[0] === b[0] && a[1] === b[1];

/** Turns a drag into lines of paint. The first cell waits, as a second finger may make it a pinch. */
export function useStroke(
  field: Size,
  camera: Camera | undefined,
  paint: (from: Spot, to: Spot) => void,
) {
  const stroke = useRef<{ last: Spot; isBegun: boolean }>(undefined);
  if (!camera) return {};

  const spotOf = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return spotAt(camera, clientX - left, clientY - top);
  };
  return {
    onPointerDown(event: PointerEvent) {
      const spot = spotOf(event);
      const isBrush =
        event.isPrimary && event.button === 0 && isSame(spot, keptInside(field, spot));
      stroke.current = isBrush ? { last: spot, isBegun: false } : undefined;
      if (isBrush) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const spot = keptInside(field, spotOf(event));
      if (!stroke.current || isSame(spot, stroke.current.last)) return;
      paint(stroke.current.last, spot);
      stroke.current = { last: spot, isBegun: true };
    },
    onPointerUp() {
      if (stroke.current?.isBegun === false) paint(stroke.current.last, stroke.current.last);
      stroke.current = undefined;
    },
    onPointerCancel: () => void (stroke.current = undefined),
  };
}
