import { animate } from 'framer-motion/dom/mini';
import { memo, useEffect, useLayoutEffect, useMemo, useRef, type CSSProperties } from 'react';
import { useIsRunning } from '../../../../shell/hooks';
import { classes } from '../../../../ui/classes';
import { useMapScale } from '../../../../ui/map/view';
import { usePrefersStillness } from '../../../../ui/useMedia';
import { Fleet } from '../../../../ui/map/Fleet';
import { PLANE, SHIP } from '../../../../ui/map/glyphs';
import { keyframesAlong, lineThrough } from '../../../../ui/map/paths';
import styles from './Traffic.module.css';
import { useVoyages, type Voyage } from './useVoyages';

/** Whatever stopped or started the clock gets on screen first. */
const REACTION_MS = 120;

/** A landed vehicle waits unseen for a tick to clear it, since each animation that ends costs a frame. */
const SPARE_SECONDS = 2;

/** Planes and ships. Those that matter are HTML with keyframes, which run on the compositor. */
export const Traffic = memo(function Traffic() {
  const isRunning = useIsRunning();
  const scale = useMapScale();
  const isStill = usePrefersStillness();
  const voyages = useVoyages(isStill);
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => {
      for (const animation of ref.current?.getAnimations({ subtree: true }) ?? [])
        animation[isRunning ? 'play' : 'pause']();
    }, REACTION_MS);
    return () => clearTimeout(timer);
  }, [isRunning]);

  const style = { '--scale': scale, '--unscale': 1 / scale } as CSSProperties;
  const notable = voyages.filter(({ hasArc }) => hasArc);
  return (
    <>
      {!isStill && (
        <Fleet vehicles={voyages.filter(({ hasArc }) => !hasArc)} isMoving={isRunning} />
      )}
      <div ref={ref} className={styles.traffic} style={style} aria-hidden>
        {notable.map((voyage) => (
          <Arc key={voyage.key} voyage={voyage} />
        ))}
        {!isStill && notable.map((voyage) => <Vehicle key={voyage.key} voyage={voyage} />)}
      </div>
    </>
  );
});

/** Plays one property's keyframes over a voyage, and holds the last until the voyage is cleared. */
function useKeyframes<Target extends Element>(
  { seconds }: Voyage,
  property: 'transform' | 'opacity',
  values: string[],
  shares: number[],
) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const duration = seconds + SPARE_SECONDS;
    const times = [...shares.map((share) => (share * seconds) / duration), 1];
    const keyframes = { [property]: [...values, values[values.length - 1]] };
    const animation = animate(ref.current, keyframes, { duration, times, ease: 'linear' });
    return () => animation.cancel();
  }, [seconds, property, values, shares]);
  return ref;
}

const ARC = { opacity: ['0', '0.8', '0.6', '0'], times: [0, 0.15, 0.8, 1] };

const Arc = memo(function Arc({ voyage }: { voyage: Voyage }) {
  const ref = useKeyframes<SVGSVGElement>(voyage, 'opacity', ARC.opacity, ARC.times);
  return (
    <svg ref={ref} className={classes(styles.arc, voyage.bringsVariant && styles.variant)}>
      <path d={lineThrough(voyage.points)} />
    </svg>
  );
});

const Vehicle = memo(function Vehicle({ voyage }: { voyage: Voyage }) {
  const { way, bringsVariant, points, times } = voyage;
  const transform = useMemo(() => keyframesAlong(points), [points]);
  const ref = useKeyframes<HTMLDivElement>(voyage, 'transform', transform, times);
  return (
    <div
      ref={ref}
      data-vehicle={way}
      className={classes(styles.vehicle, bringsVariant && styles.variant)}
    >
      <svg viewBox="-40 -8 48 16">
        <path d="M-40 0L-5 -0.9V0.9z" opacity={0.4} />
        <path d={way === 'air' ? PLANE : SHIP} />
      </svg>
    </div>
  );
});
