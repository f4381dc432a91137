import { createContext, useContext } from 'react';
import { signal, useSignal, type Signal } from '../signal';
import type { Point } from './projection';

/** A point of the map is on screen at `point * scale + (x, y)`, in a frame of this size. */
export interface MapView {
  scale: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const toScreen = ([x, y]: Point, view: MapView): Point => [
  x * view.scale + view.x,
  y * view.scale + view.y,
];

/**
 * A view that has stood for this long is redrawn sharp. Any sooner, a slow frame would pass for the
 * end of a gesture, and the redrawing would make the next one slow too.
 */
export const SETTLE_MS = 300;

export const UNMEASURED: MapView = { scale: 1, x: 0, y: 0, width: 0, height: 0 };

export const LiveViewContext = createContext<Signal<MapView>>(signal(UNMEASURED));
export const ScaleContext = createContext(1);

/** Changes on every frame of a gesture, so it suits only a few pinned elements. */
export const useLiveView = () => useSignal(useContext(LiveViewContext));

/** Pixels to a map unit. It changes only when a gesture ends. */
export const useMapScale = () => useContext(ScaleContext);

/** The direction on the map of each arrow key. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
