import { animate } from 'framer-motion/dom/mini';
import { memo, useEffect, useLayoutEffect, useRef, useState, type CSSProperties } from 'react';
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
/** Whatever stopped the clock gets on screen first. */
const BRAKING_MS = 120;

/** A landed vehicle waits unseen for a tick to clear it, since each animation that ends costs a frame. */
const SPARE_SECONDS = 2;

interface Voyage extends Trip, ReturnType<typeof keyframesAlong> {
  seconds: number;
  /** On the clock of played time, which stands still while the game does. */
  landsAt: number;
}

function depart(trip: Trip, speed: number, now: number): Voyage {
  const keyframes = keyframesAlong(trip.points);
  const pace = PACE[trip.way] * Math.sqrt(speed) * (trip.bringsFirstCase ? 1.5 : 1);
  const seconds = Math.max(LEAST_SECONDS, keyframes.length / pace);
  return { ...trip, ...keyframes, seconds, landsAt: now + seconds };
}

/** Planes and ships. They are HTML with transform keyframes, so they run on the compositor. */
export const Traffic = memo(function Traffic() {
  const run = useLiveRun();
  const { speed, isRunning } = useClock();
  const scale = useMapScale();
  const isStill = usePrefersStillness();
  const ref = useRef<HTMLDivElement>(null);
  const [voyages, setVoyages] = useState<Voyage[]>([]);
  const playedSeconds = useRef(0);

  useEffect(() => {
    let seen = run.get().ticks;
    return run.subscribe(() => {
      const { ticks, state } = run.get();
      if (ticks === seen) return;
      seen = ticks;
      const now = (playedSeconds.current += 1 / speed);
      const departures = tripsOn(state).map((trip) => depart(trip, speed, now));
      const firstCases = departures.filter((trip) => trip.bringsFirstCase);
      const ordinary = isStill ? [] : departures.filter((trip) => !trip.bringsFirstCase);
      setVoyages((all) => {
        // A first case pushes the oldest vehicle out. Ordinary traffic just stays at home.
        const underWay = [...all.filter(({ landsAt }) => landsAt > now), ...firstCases];
        return [...underWay.slice(-MOST_VEHICLES), ...ordinary].slice(0, MOST_VEHICLES);
      });
    });
  }, [run, speed, isStill]);

  useEffect(() => {
    if (isRunning) return;
    let moving: Animation[] = [];
    const timer = setTimeout(() => {
      moving = ref.current?.getAnimations({ subtree: true }) ?? [];
      moving.forEach((animation) => animation.pause());
    }, BRAKING_MS);
    return () => {
      clearTimeout(timer);
      moving.forEach((animation) => animation.playState === 'paused' && animation.play());
    };
  }, [isRunning]);

  const style = { '--scale': scale, '--unscale': 1 / scale } as CSSProperties;
  return (
    <div ref={ref} className={styles.traffic} style={style} aria-hidden>
      {voyages.map((voyage) => voyage.bringsFirstCase && <Arc key={voyage.key} voyage={voyage} />)}
      {!isStill && voyages.map((voyage) => <Vehicle key={voyage.key} voyage={voyage} />)}
    </div>
  );
});

/** Plays one property's keyframes over a voyage, and holds the last until the voyage is cleared. */
function useVoyage<Target extends Element>(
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
  const ref = useVoyage<SVGSVGElement>(voyage, 'opacity', ARC.opacity, ARC.times);
  return (
    <svg ref={ref} className={styles.arc}>
      <path d={lineThrough(voyage.points)} />
    </svg>
  );
});

const Vehicle = memo(function Vehicle({ voyage }: { voyage: Voyage }) {
  const { way, isCarrier, transform, times } = voyage;
  const ref = useVoyage<HTMLDivElement>(voyage, 'transform', transform, times);
  return (
    <div
      ref={ref}
      data-vehicle={way}
      className={classes(styles.vehicle, styles[way], isCarrier && styles.carrier)}
    >
      <svg viewBox="-40 -8 48 16">
        <path d="M-40 0L-5 -0.9V0.9z" opacity={0.4} />
        <path d={way === 'air' ? PLANE : SHIP} />
      </svg>
    </div>
  );
});
