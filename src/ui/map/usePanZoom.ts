import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { signal } from '../signal';
import { WORLD, type Point } from './projection';
import { guardTaps, TAP_SLOP_PX } from './taps';
import { SETTLE_MS, UNMEASURED, type MapView } from './view';

export interface MapControls {
  zoomBy(factor: number): void;
  panBy(dx: number, dy: number): void;
  /** Centres on a point, unless it is comfortably in view already. */
  reveal(point: Point): void;
}

const MOST_PIXELS_PER_UNIT = 12;
/** A narrow frame opens zoomed in to this, and pans, so that the world is not a strip. */
const LEAST_OPENING_SCALE = 0.72;
const REVEAL_MARGIN_PX = 40;
const OPENING_CENTRE: Point = [540, WORLD.height / 2];

/** Follows gestures in `live`, and gives a new `scale` to redraw at when each one ends. */
export function usePanZoom(
  frameRef: RefObject<HTMLElement | null>,
  width: number,
  height: number,
  opensOn = OPENING_CENTRE,
  opensAt = LEAST_OPENING_SCALE,
) {
  const [live] = useState(() => signal<MapView>(UNMEASURED));
  const [scale, setScale] = useState(1);
  const [behaviour] = useState(() => zoom<HTMLElement, unknown>().clickDistance(TAP_SLOP_PX));
  const isPlayersView = useRef(false);

  useLayoutEffect(() => {
    if (!frameRef.current || width === 0 || height === 0) return;
    const target = select(frameRef.current);
    const whole = Math.min(width / WORLD.width, height / WORLD.height);
    const opening = Math.max(whole, Math.min(opensAt, height / WORLD.height));
    const old = live.get();
    // As when a sheet opens under a narrow map.
    const hasOnlyChangedHeight =
      old.width === width && old.height !== height && old.scale * WORLD.width > width + 1;
    const keepsView = hasOnlyChangedHeight || (isPlayersView.current && old.scale > opening);
    const centre: Point = keepsView
      ? [(old.width / 2 - old.x) / old.scale, (old.height / 2 - old.y) / old.scale]
      : opensOn;

    type ZoomEvent = D3ZoomEvent<HTMLElement, unknown>;
    let settling: ReturnType<typeof setTimeout> | undefined;
    behaviour
      .extent([
        [0, 0],
        [width, height],
      ])
      .scaleExtent([whole, MOST_PIXELS_PER_UNIT])
      .translateExtent([
        [0, 0],
        [WORLD.width, WORLD.height],
      ])
      .on('start', () => clearTimeout(settling))
      .on('zoom', ({ transform: { k, x, y } }: ZoomEvent) =>
        live.set({ scale: k, x, y, width, height }),
      )
      .on('end', ({ transform: { k }, sourceEvent }: ZoomEvent) => {
        isPlayersView.current = k > opening;
        // A wheel has no end of its own, only pauses.
        if (sourceEvent instanceof WheelEvent)
          settling = setTimeout(() => setScale(k), SETTLE_MS / 2);
        else setScale(k);
      });
    target.call(behaviour).on('dblclick.zoom', null);
    behaviour.transform(target, zoomIdentity.scale(keepsView ? old.scale : opening));
    behaviour.translateTo(target, ...centre);
    return () => void target.on('.zoom', null);
  }, [frameRef, width, height, opensOn, opensAt, behaviour, live]);

  useLayoutEffect(() => {
    const guarding = new AbortController();
    if (frameRef.current) guardTaps(frameRef.current, guarding.signal);
    return () => guarding.abort();
  }, [frameRef]);

  const controls = useMemo((): MapControls => {
    const target = () => select(frameRef.current as HTMLElement);
    return {
      zoomBy: (factor) => behaviour.scaleBy(target(), factor),
      panBy: (dx, dy) =>
        behaviour.translateBy(target(), dx / live.get().scale, dy / live.get().scale),
      reveal([x, y]) {
        const view = live.get();
        const isInside = (at: number, size: number) =>
          at > REVEAL_MARGIN_PX && at < size - REVEAL_MARGIN_PX;
        if (
          isInside(x * view.scale + view.x, view.width) &&
          isInside(y * view.scale + view.y, view.height)
        )
          return;
        behaviour.translateTo(target(), x, y);
      },
    };
  }, [frameRef, behaviour, live]);

  return { live, scale, controls };
}
