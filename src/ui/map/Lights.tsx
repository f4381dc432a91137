import { memo, useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { lightField, type LightColour, type Patch } from './lightField';
import { WORLD } from './projection';
import { LiveViewContext, type MapView } from './view';
import styles from './WorldMap.module.css';

interface Props {
  /** Earlier colours take the towns nearest to a country's biggest. */
  colours: readonly LightColour[];
  /** For each country, the share of its lights in each colour. The rest are warm white. */
  shares: readonly (readonly number[])[];
}

/** Drawn beyond each edge of the frame, as a share of it, so that a pan does not show the dark. */
const MARGIN = 0.25;
const MOST_PIXELS = 2_500_000;
const MOST_DENSITY = 2;
const SETTLE_MS = 120;

function patchFor(view: MapView): Patch | undefined {
  const span = (offset: number, frame: number, whole: number) => [
    Math.max(0, (-offset - MARGIN * frame) / view.scale),
    Math.min(whole, (-offset + (1 + MARGIN) * frame) / view.scale),
  ];
  const [left, right] = span(view.x, view.width, WORLD.width);
  const [top, bottom] = span(view.y, view.height, WORLD.height);
  const area = (right - left) * (bottom - top) * view.scale ** 2;
  const density = Math.min(MOST_DENSITY, devicePixelRatio, Math.sqrt(MOST_PIXELS / area));
  const scale = view.scale * density;
  const [width, height] = [right - left, bottom - top].map((units) => Math.floor(units * scale));
  return width > 0 && height > 0 ? { left, top, width, height, scale, density } : undefined;
}

/** The part of the map in view. A gesture only moves the picture, which is redrawn once it rests. */
function usePatch() {
  const live = useContext(LiveViewContext);
  const [patch, setPatch] = useState(() => patchFor(live.get()));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const settle = () => {
      const next = patchFor(live.get());
      setPatch((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    };
    settle();
    const stop = live.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(settle, SETTLE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [live]);
  return patch;
}

/** The world's towns at night. A child of `WorldMap`. */
export const Lights = memo(function Lights({ colours, shares }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const patch = usePatch();
  const picture = useMemo(() => {
    if (!patch) return undefined;
    const { pixels, show } = lightField(patch);
    return { show, image: new ImageData(pixels, patch.width) };
  }, [patch]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !picture) return;
    const changed = picture.show(colours, shares);
    if (changed) context.putImageData(picture.image, 0, 0, ...changed);
  }, [picture, colours, shares]);

  if (!patch) return null;
  const { left, top, width, height, scale } = patch;
  const across = (units: number) => `${(100 * units) / WORLD.width}%`;
  const down = (units: number) => `${(100 * units) / WORLD.height}%`;
  return (
    <canvas
      key={`${left} ${top} ${scale}`}
      ref={canvas}
      aria-hidden
      width={width}
      height={height}
      className={styles.lights}
      style={{
        left: across(left),
        top: down(top),
        width: across(width / scale),
        height: down(height / scale),
      }}
    />
  );
});
