import {
  memo,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { classes } from '../classes';
import { useKeys } from '../useKeys';
import { useSize } from '../useSize';
import { ZoomButtons } from '../ZoomButtons';
import { BORDERS, LAND } from './countryShapes';
import { GRATICULE, WORLD, type Point } from './projection';
import { usePanZoom, type MapControls } from './usePanZoom';
import { ARROWS, LiveViewContext, ScaleContext, useMapScale } from './view';
import styles from './WorldMap.module.css';

interface Props {
  label: string;
  /** `MapLayer`s between the plain land and the borders. */
  fills?: ReactNode;
  /** `MapLayer`s above the borders. They move with the map. */
  children?: ReactNode;
  /** Elements in screen pixels that stay put, placed with `useLiveView`. */
  pinned?: ReactNode;
  /** More buttons under the zoom buttons. */
  tools?: ReactNode;
  onTap?: (point: Point, scale: number, target: Element) => void;
  /** Gives the arrow keys another use than panning. */
  onArrow?: (direction: Point) => void;
  /** What a frame too narrow for the whole world shows first. */
  opensOn?: Point;
  /** Pixels to a map unit that such a frame opens at, if it is tall enough. */
  opensAt?: number;
  /** Brought back into view when the frame gets lower. */
  keepsInView?: Point;
  className?: string;
  ref?: Ref<MapControls>;
}

const PAN_STEP_PX = 80;

/** Between two of the screen's pixels, the whole sheet would be resampled and its text blurred. */
const onWholePixel = (at: number) => Math.round(at * devicePixelRatio) / devicePixelRatio;

/** The base map. A gesture only transforms it; it is redrawn sharp when the gesture ends. */
export function WorldMap({
  label,
  fills,
  children,
  pinned,
  tools,
  onTap,
  onArrow,
  opensOn,
  opensAt,
  keepsInView,
  className,
  ref,
}: Props) {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const sheet = useRef<HTMLDivElement>(null);
  const { live, scale, controls } = usePanZoom(frame, width, height, opensOn, opensAt);
  useImperativeHandle(ref, () => controls, [controls]);
  const keepInView = useEffectEvent(() => keepsInView && controls.reveal(keepsInView));
  const lastHeight = useRef(Infinity);
  useEffect(() => {
    if (height === 0) return;
    if (height < lastHeight.current) keepInView();
    lastHeight.current = height;
  }, [height]);

  useLayoutEffect(() => {
    const follow = () => {
      const view = live.get();
      sheet.current?.style.setProperty(
        'transform',
        `translate(${onWholePixel(view.x)}px, ${onWholePixel(view.y)}px) scale(${view.scale / scale})`,
      );
      sheet.current?.toggleAttribute('data-zooming', view.scale !== scale);
    };
    follow();
    return live.subscribe(follow);
  }, [live, scale]);

  const pan = ([dx, dy]: Point) => controls.panBy(-dx * PAN_STEP_PX, -dy * PAN_STEP_PX);
  const steer = onArrow ?? pan;
  useKeys(
    Object.fromEntries(Object.entries(ARROWS).map(([code, way]) => [code, () => steer(way)])),
  );

  function tap({ clientX, clientY, currentTarget, target }: MouseEvent) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const view = live.get();
    const point: Point = [
      (clientX - left - view.x) / view.scale,
      (clientY - top - view.y) / view.scale,
    ];
    onTap?.(point, view.scale, target as Element);
  }

  return (
    <LiveViewContext value={live}>
      <ScaleContext value={scale}>
        <section aria-label={label} className={classes(styles.map, className)}>
          <div ref={frame} className={styles.frame} onClick={tap}>
            <div
              ref={sheet}
              className={styles.sheet}
              style={{ width: WORLD.width * scale, height: WORLD.height * scale }}
            >
              <Land />
              {fills}
              <Borders />
              {children}
            </div>
          </div>
          <div className={styles.tools} data-covers-map>
            <ZoomButtons zoomBy={controls.zoomBy} />
            {tools}
          </div>
          {pinned}
        </section>
      </ScaleContext>
    </LiveViewContext>
  );
}

/** An SVG over the whole world, in map units. Divide by `useMapScale()` for a size in pixels. */
export function MapLayer({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${WORLD.width} ${WORLD.height}`}
      className={classes(styles.layer, className)}
    >
      {children}
    </svg>
  );
}

/** A layer of things with a size in pixels, which steps aside while a zoom would stretch them. */
export const MarkLayer = ({ className, children }: ComponentProps<typeof MapLayer>) => (
  <MapLayer className={classes(styles.marks, className)}>{children}</MapLayer>
);

const Land = memo(function Land() {
  return (
    <MapLayer>
      <path d={GRATICULE} className={styles.graticule} strokeWidth={1 / useMapScale()} />
      <path d={LAND} fill="var(--land)" />
    </MapLayer>
  );
});

const Borders = memo(function Borders() {
  return (
    <MapLayer className={styles.borders}>
      <path d={BORDERS} strokeWidth={0.7 / useMapScale()} />
    </MapLayer>
  );
});
