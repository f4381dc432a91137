import { signal } from '../platform/signal';

/** Counts the times that every canvas had to be drawn afresh, with all that was cached for it. */
export const repaints = signal(0);

/** A window moved to another screen changes density, and a browser may drop a canvas's pixels. */
export function watchCanvases() {
  const repaint = () => repaints.set(repaints.get() + 1);
  function watchDensity() {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', watchDensity, { once: true });
    density.addEventListener('change', repaint, { once: true });
  }
  watchDensity();
  addEventListener('contextrestored', repaint, { capture: true });
}

let families: string | undefined;

/** A canvas's `font` in the page's type, which has the letters of every language. */
export const fontOf = (px: number) =>
  `600 ${px}px ${(families ??= getComputedStyle(document.body).fontFamily)}`;

export interface Size {
  width: number;
  height: number;
}

/** A denser screen costs more to fill than the eye can tell. */
const MOST_DENSITY = 2;

/** Gives a canvas of this size on the page the screen's pixels, and says how many to a CSS pixel. */
export function fitCanvas(canvas: HTMLCanvasElement, size: Size): number {
  const density = Math.min(MOST_DENSITY, devicePixelRatio);
  const width = Math.round(size.width * density);
  const height = Math.round(size.height * density);
  // Setting a size clears the canvas and makes a new buffer, even if it is the same size.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return density;
}
