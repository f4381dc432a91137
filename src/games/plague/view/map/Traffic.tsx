import { m } from 'framer-motion';
import { memo, useCallback, useEffect, useRef, useState, type CSSProperties } from 'react';
import { useClock } from '../../../../shell/hooks';
import { classes } from '../../../../ui/classes';
import { useMapScale } from '../../../../ui/map/view';
import { usePrefersStillness } from '../../../../ui/useMedia';
import { useLiveRun } from '../hooks';
import { PLANE, SHIP } from './glyphs';
import { keyframesAlong, lineThrough } from './paths';
import styles from './Traffic.module.css';
import { tripsOn, type Trip } from './trips';

const MOST_VEHICLES = 40;
/** Map units a second at normal speed. Faster clocks speed them up less, so that they stay visible. */
const PACE = { air: 70, sea: 22 };
const LEAST_SECONDS = 1.2;

type Voyage = Trip & { haste: number };

/** Planes and ships. They are HTML with transform keyframes, so they run on the compositor. */
export const Traffic = memo(function Traffic() {
  const run = useLiveRun();
  const { speed, isRunning } = useClock();
  const scale = useMapScale();
  const isStill = usePrefersStillness();
  const ref = useRef<HTMLDivElement>(null);
  const [voyages, setVoyages] = useState<Voyage[]>([]);
  const land = useCallback(
    (key: string) => setVoyages((all) => all.filter((voyage) => voyage.key !== key)),
    [],
  );

  useEffect(() => {
    let seen = run.get().ticks;
    return run.subscribe(() => {
      const { ticks, state } = run.get();
      if (ticks === seen) return;
      seen = ticks;
      const trips = tripsOn(state).map((trip) => ({ ...trip, haste: Math.sqrt(speed) }));
      const firstCases = trips.filter((trip) => trip.bringsFirstCase);
      const ordinary = isStill ? [] : trips.filter((trip) => !trip.bringsFirstCase);
      // A first case pushes the oldest vehicle out. Ordinary traffic just stays at home.
      setVoyages((all) =>
        [...[...all, ...firstCases].slice(-MOST_VEHICLES), ...ordinary].slice(0, MOST_VEHICLES),
      );
    });
  }, [run, speed, isStill]);

  useEffect(() => {
    if (isRunning) return;
    const moving = ref.current?.getAnimations({ subtree: true }) ?? [];
    moving.forEach((animation) => animation.pause());
    return () =>
      moving.forEach((animation) => animation.playState === 'paused' && animation.play());
  }, [isRunning]);

  const style = { transform: `scale(${scale})`, '--unscale': 1 / scale } as CSSProperties;
  return (
    <div ref={ref} className={styles.traffic} style={style} aria-hidden>
      {voyages.map((voyage) => (
        <Vehicle key={voyage.key} voyage={voyage} isStill={isStill} onLand={land} />
      ))}
    </div>
  );
});

interface VehicleProps {
  voyage: Voyage;
  isStill: boolean;
  onLand: (key: string) => void;
}

const Vehicle = memo(function Vehicle({ voyage, isStill, onLand }: VehicleProps) {
  const { key, way, points, isCarrier, bringsFirstCase, haste } = voyage;
  const { length, transform, times } = keyframesAlong(points);
  const duration = Math.max(
    LEAST_SECONDS,
    length / PACE[way] / haste / (bringsFirstCase ? 1.5 : 1),
  );
  return (
    <>
      {bringsFirstCase && (
        <Arc
          voyage={voyage}
          duration={duration}
          onFaded={isStill ? () => onLand(key) : undefined}
        />
      )}
      {!isStill && (
        <m.div
          data-vehicle={way}
          className={classes(styles.vehicle, styles[way], isCarrier && styles.carrier)}
          initial={{ transform: transform[0] }}
          animate={{ transform }}
          transition={{ duration, times, ease: 'linear' }}
          onAnimationComplete={() => onLand(key)}
        >
          <svg viewBox="-40 -8 48 16">
            <path d="M-40 0L-5 -0.9V0.9z" opacity={0.4} />
            <path d={way === 'air' ? PLANE : SHIP} />
          </svg>
        </m.div>
      )}
    </>
  );
});

function Arc({
  voyage: { points },
  duration,
  onFaded,
}: {
  voyage: Voyage;
  duration: number;
  onFaded?: () => void;
}) {
  return (
    <m.svg
      className={styles.arc}
      initial={{ opacity: 0 }}
      animate={{ opacity: [0, 0.8, 0.6, 0] }}
      transition={{ duration, times: [0, 0.15, 0.8, 1] }}
      onAnimationComplete={onFaded}
    >
      <path d={lineThrough(points)} />
    </m.svg>
  );
}
