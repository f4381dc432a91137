import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { useSize } from '../../../../ui/useSize';
import type { Spot } from '../../rules/input';
import { MOST_PIXELS_A_CELL, wholeView, type Camera } from './camera';

const isAlwaysPanning = (event: MouseEvent | TouchEvent) =>
  'touches' in event ? event.touches.length > 1 : event.type === 'wheel' || event.button !== 0;

/** Pan and zoom. While a brush is in hand, one finger and the main button are left to it. */
export function useCamera(width: number, height: number, isPainting: boolean) {
  const [ref, frame] = useSize<HTMLDivElement>();
  const [camera, setCamera] = useState<Camera>();
  const [behaviour] = useState(() => zoom<HTMLDivElement, unknown>());
  const wants = useEffectEvent(
    (event: MouseEvent | TouchEvent) => !isPainting || isAlwaysPanning(event),
  );

  useLayoutEffect(() => {
    if (!ref.current || frame.width === 0) return;
    const { k, x, y } = wholeView({ width, height }, frame);
    behaviour
      .filter((event) => wants(event))
      .scaleExtent([k, MOST_PIXELS_A_CELL])
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => setCamera(transform));
    const target = select(ref.current).call(behaviour).on('dblclick.zoom', null);
    behaviour.transform(target, zoomIdentity.translate(x, y).scale(k));
    return () => void target.on('.zoom', null);
  }, [ref, frame, width, height, behaviour]);

  const target = () => select(ref.current as HTMLDivElement);
  function reveal([column, row]: Spot) {
    if (!camera) return;
    const isSeen = (at: number, size: number) => at >= 0 && at + camera.k <= size;
    if (
      isSeen(camera.x + column * camera.k, frame.width) &&
      isSeen(camera.y + row * camera.k, frame.height)
    )
      return;
    behaviour.translateTo(target(), column, row);
  }
  return { ref, camera, reveal, zoomBy: (factor: number) => behaviour.scaleBy(target(), factor) };
}
