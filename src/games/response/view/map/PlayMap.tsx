import { SkipForward } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button } from '../../../../ui/Button';
import type { Point } from '../../../../ui/map/projection';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { useSize } from '../../../../ui/useSize';
import { networkIn } from '../../rules/selectors';
import { Board } from '../Board';
import type { Table } from '../useTable';
import { Banner } from './Banner';
import { POINTS } from './geometry';
import styles from './map.module.css';
import { cityNear, cityToward } from './steer';

const TAP_REACH_PX = 30;
const PHONE_WIDTH_PX = 600;
/** Close enough to count the pieces. */
const PHONE_ZOOM = 1.5;

/** The board, with taps and arrow keys choosing its cities. */
export function PlayMap({ table }: { table: Table }) {
  const { state, odds, blow, selected, ending } = table;
  const { cities } = networkIn(state);
  const controls = useRef<MapControls>(null);
  const [frame, { width }] = useSize<HTMLDivElement>();

  const isPhone = width > 0 && width < PHONE_WIDTH_PX;
  useEffect(() => {
    if (isPhone) controls.current?.zoomBy(PHONE_ZOOM);
  }, [isPhone]);

  const spotlight = blow?.city ?? selected;
  useEffect(() => {
    if (width > 0) controls.current?.reveal(POINTS[spotlight]);
  }, [spotlight, width]);

  function steer(direction: Point) {
    const city = cityToward(cities, selected, direction) ?? selected;
    table.select(city);
    frame.current
      ?.querySelector<HTMLElement>(`[data-city="${city}"]`)
      ?.focus({ preventScroll: true });
  }

  function tapNear(point: Point, scale: number, target: Element) {
    if (target.closest('[data-city]')) return;
    const city = blow ? undefined : cityNear(cities, point, TAP_REACH_PX / scale);
    if (city) table.tapCity(city);
    else table.cancel();
  }

  return (
    <div ref={frame} className={styles.playMap}>
      <Board
        {...{ state, odds, blow, selected, controls }}
        onPress={ending ? undefined : table.tapCity}
        onTap={tapNear}
        onArrow={steer}
      />
      <Banner table={table} />
      {/* Away from End turn, so that a press which comes too late cannot end the next turn. */}
      {blow && (
        <Button kind="primary" icon={SkipForward} className={styles.skip} onClick={table.cancel}>
          Skip
        </Button>
      )}
    </div>
  );
}
