import { memo, useLayoutEffect, useMemo, useRef } from 'react';
import { lightField, type LightColour } from './lightField';
import { placeOf, usePatch } from './usePatch';
import styles from './WorldMap.module.css';

interface Props {
  /** Earlier colours take the towns nearest to a country's biggest. */
  colours: readonly LightColour[];
  /** For each country, the share of its lights in each colour. The rest are warm white. */
  shares: readonly (readonly number[])[];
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
  return (
    <canvas
      key={`${left} ${top} ${scale}`}
      ref={canvas}
      aria-hidden
      width={width}
      height={height}
      className={styles.patch}
      style={placeOf(patch)}
    />
  );
});
