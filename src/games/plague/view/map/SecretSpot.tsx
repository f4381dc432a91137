import { useEffect, useRef, type PointerEvent } from 'react';
import { project } from '../../../../ui/map/projection';
import { useMapScale } from '../../../../ui/map/view';
import styles from './map.module.css';

const NULL_ISLAND = project([0, 0]);
const PRESS_MS = 1500;
const SLIP_PX = 10;

/** Nothing to see, at latitude and longitude zero, until it is pressed and held. */
export function SecretSpot({ onFound }: { onFound: () => void }) {
  const scale = useMapScale();
  const press = useRef<{ timer: number; x: number; y: number }>(undefined);
  const cancel = () => clearTimeout(press.current?.timer);
  useEffect(() => cancel, []);

  function begin({ clientX: x, clientY: y }: PointerEvent) {
    cancel();
    press.current = { timer: window.setTimeout(onFound, PRESS_MS), x, y };
  }
  function slip({ clientX, clientY }: PointerEvent) {
    if (press.current && Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLIP_PX)
      cancel();
  }

  return (
    <div
      className={styles.secret}
      style={{ left: NULL_ISLAND[0] * scale, top: NULL_ISLAND[1] * scale }}
      onPointerDown={begin}
      onPointerMove={slip}
      onPointerUp={cancel}
      onPointerLeave={cancel}
      onPointerCancel={cancel}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
