import { useMapScale } from '../../../../ui/map/view';
import { MapLayer } from '../../../../ui/map/WorldMap';
import { here, networkIn, routeTo } from '../../rules/selectors';
import type { Blow, Position } from '../../rules/state';
import { STRAIN_COLOURS } from '../Pieces';
import { linkPath } from './geometry';
import styles from './map.module.css';

export function Links({
  state,
  selected,
  blow,
}: {
  state: Position;
  selected?: string;
  blow?: Blow;
}) {
  const pixel = 1 / useMapScale();
  const { links, neighbours } = networkIn(state);
  const origin = here(state);
  const open = state.actions > 0 && !blow ? neighbours[origin] : [];
  const route = selected && !blow ? [origin, ...routeTo(state, selected)] : [];
  return (
    <MapLayer className={styles.links}>
      <path
        d={links.map(([a, b]) => linkPath(a, b)).join('')}
        stroke="#6d8ba0"
        strokeOpacity={0.7}
        strokeWidth={1.2 * pixel}
      />
      <path
        d={open.map((city) => linkPath(origin, city)).join('')}
        stroke="var(--action)"
        strokeWidth={1.8 * pixel}
      />
      <path
        d={route
          .slice(1)
          .map((city, index) => linkPath(route[index], city))
          .join('')}
        stroke="var(--text)"
        strokeWidth={2.4 * pixel}
        strokeDasharray={`${6 * pixel} ${4 * pixel}`}
      />
      {blow?.from && (
        <path
          d={linkPath(blow.from, blow.city)}
          stroke={STRAIN_COLOURS[blow.strain]}
          strokeWidth={3.5 * pixel}
        />
      )}
    </MapLayer>
  );
}
