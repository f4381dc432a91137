import { useEffect, useRef, type PointerEvent } from 'react';
import { WIDTH } from '../../data/balance';
import { EMPTY, type Content } from '../../data/kinds';
import { DESIGN_CELLS } from '../../rules/design';
import { nearestOf, type Point } from '../../rules/grid';

const LONG_PRESS_MS = 500;
/** In diameters. A fast drag is filled in at this spacing, so that it skips no cell. */
const STROKE_STEP = 0.25;

export interface Painting {
  brush: Content;
  onTap: (cell: number) => void;
  /** The first paint of a stroke begins a step of undo, and the rest join it. */
  onPaint: (cells: number[], content: Content, isFirst: boolean) => void;
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return { x: ((clientX - left) / width) * WIDTH, y: ((clientY - top) / width) * WIDTH };
}

const cellAt = (point: Point) => nearestOf(DESIGN_CELLS, point);

function cellsBetween(from: Point, to: Point): number[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.hypot(dx, dy) / STROKE_STEP) || 1;
  return Array.from({ length: steps + 1 }, (_, step) =>
    cellAt({ x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps }),
  );
}

/** Tells a tap from a drag and a long press. A drag after a long press goes on erasing. */
export function useStroke({ brush, onTap, onPaint }: Painting) {
  const stroke = useRef<{ at: Point; content: Content; isTap: boolean }>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function end() {
    clearTimeout(timer.current);
    stroke.current = undefined;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const at = pointOf(event);
      stroke.current = { at, content: brush, isTap: true };
      timer.current = setTimeout(() => {
        stroke.current = { at, content: EMPTY, isTap: false };
        onPaint([cellAt(at)], EMPTY, true);
      }, LONG_PRESS_MS);
    },
    onPointerMove(event: PointerEvent) {
      if (!stroke.current || !event.isPrimary) return;
      const { at, content, isTap } = stroke.current;
      const to = pointOf(event);
      if (cellAt(to) === cellAt(at)) return;
      clearTimeout(timer.current);
      stroke.current = { at: to, content, isTap: false };
      onPaint(cellsBetween(at, to), content, isTap);
    },
    onPointerUp(event: PointerEvent) {
      if (!event.isPrimary) return;
      if (stroke.current?.isTap) onTap(cellAt(stroke.current.at));
      end();
    },
    onPointerCancel: end,
  };
}
