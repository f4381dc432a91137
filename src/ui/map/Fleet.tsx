import { useEffect, useRef } from 'react';
import type { FleetOrders, Vehicle } from './fleet.worker';
import { placeOf, usePatch } from './usePatch';
import styles from './WorldMap.module.css';

interface Props {
  /** Each sets off when it first appears here. */
  vehicles: Vehicle[];
  isMoving: boolean;
}

/** Planes and ships, which a worker draws so that they cost the page nothing. A child of `WorldMap`. */
export function Fleet({ vehicles, isMoving }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const worker = useRef<Worker>(undefined);
  const sent = useRef(new Set<string>());
  const patch = usePatch();

  useEffect(() => {
    // A canvas can be handed over only once, so each worker gets a new one.
    const element = document.createElement('canvas');
    holder.current?.replaceChildren(element);
    const canvas = element.transferControlToOffscreen();
    const started = new Worker(new URL('./fleet.worker.ts', import.meta.url), { type: 'module' });
    started.postMessage({ canvas } satisfies FleetOrders, [canvas]);
    worker.current = started;
    return () => started.terminate();
  }, []);
  useEffect(() => worker.current?.postMessage({ patch } satisfies FleetOrders), [patch]);
  useEffect(() => worker.current?.postMessage({ isMoving } satisfies FleetOrders), [isMoving]);
  useEffect(() => {
    // Only what the worker draws from, since all that is sent is copied.
    const leaving = vehicles
      .filter(({ key }) => !sent.current.has(key))
      .map(({ key, way, points, times, seconds, isCarrier }) => ({
        key,
        way,
        points,
        times,
        seconds,
        isCarrier,
      }));
    sent.current = new Set(vehicles.map(({ key }) => key));
    if (leaving.length > 0)
      worker.current?.postMessage({ leaving, underWay: sent.current } satisfies FleetOrders);
  }, [vehicles]);

  return (
    <div
      ref={holder}
      aria-hidden
      className={styles.patch}
      style={patch && placeOf(patch)}
      data-vehicles={vehicles.length}
    />
  );
}
