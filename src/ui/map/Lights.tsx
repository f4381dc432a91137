import { memo, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Work } from '../../engine/timeline';
import { inSlices } from '../../platform/slices';
import type { lightField, LightColour, Patch, Shares } from './lightField';
import { placeOf, usePatch } from './usePatch';
import styles from './WorldMap.module.css';

interface Props {
  /** Earlier colours take the towns nearest to a country's biggest. */
  colours: readonly LightColour[];
  shares: Shares;
}

interface Picture {
  patch: Patch;
  image: ImageData;
  show: ReturnType<typeof lightField>['show'];
}

function* pictureOf(
  fieldOf: typeof lightField,
  patch: Patch,
  { colours, shares }: Props,
): Work<Picture> {
  const { pixels, light, show } = fieldOf(patch);
  yield* light(colours, shares);
  return { patch, show, image: new ImageData(pixels, patch.width) };
}

/** The world's towns at night. A child of `WorldMap`. */
export const Lights = memo(function Lights(props: Props) {
  const { colours, shares } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const patch = usePatch();
  const [picture, setPicture] = useState<Picture>();

  // A new view is lit in slices, so that taps are still heard. The old picture stays meanwhile.
  const begin = useEffectEvent((fieldOf: typeof lightField, next: Patch) =>
    pictureOf(fieldOf, next, props),
  );
  useEffect(() => {
    if (!patch) return;
    const controller = new AbortController();
    // The towns are fetched after the screen that shows them, which is usable without.
    void import('./lightField').then(
      async (module) => {
        const lit = await inSlices(begin(module.lightField, patch), controller.signal);
        if (lit) setPicture(lit);
      },
      () => {},
    );
    return () => controller.abort();
  }, [patch]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !picture) return;
    const changed = picture.show(colours, shares);
    if (changed) context.putImageData(picture.image, 0, 0, ...changed);
  }, [picture, colours, shares]);

  if (!picture) return null;
  const { left, top, width, height, scale } = picture.patch;
  return (
    <canvas
      key={`${left} ${top} ${scale}`}
      ref={canvas}
      aria-hidden
      width={width}
      height={height}
      className={styles.patch}
      style={placeOf(picture.patch)}
    />
  );
});
