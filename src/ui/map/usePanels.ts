import { useEffect, useState, type RefObject } from 'react';
import type { Box } from './placing';

/** The boxes of the `data-covers-map` elements that lie beside `layerRef`, in its own pixels. */
export function usePanels(layerRef: RefObject<HTMLElement | null>): Box[] {
  const [boxes, setBoxes] = useState<Box[]>([]);
  useEffect(() => {
    const map = layerRef.current?.parentElement;
    if (!map) return;
    const panels = () => [...map.querySelectorAll<HTMLElement>(':scope > [data-covers-map]')];
    const sizes = new ResizeObserver(() =>
      setBoxes(
        panels().map(({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }) => ({
          left,
          top,
          right: left + offsetWidth,
          bottom: top + offsetHeight,
        })),
      ),
    );
    const watch = () => {
      sizes.disconnect();
      [map, ...panels()].forEach((element) => sizes.observe(element));
    };
    const comings = new MutationObserver(watch);
    comings.observe(map, { childList: true });
    watch();
    return () => {
      sizes.disconnect();
      comings.disconnect();
    };
  }, [layerRef]);
  return boxes;
}
