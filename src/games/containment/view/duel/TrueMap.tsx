import { Tent } from 'lucide-react';
import { useMemo, type ReactNode, type Ref } from 'react';
import { Fills, Outline } from '../../../../ui/map/Fills';
import { CENTRES, countryAt } from '../../../../ui/map/geometry';
import { Lights } from '../../../../ui/map/Lights';
import type { Point } from '../../../../ui/map/projection';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { MapLayer, WorldMap } from '../../../../ui/map/WorldMap';
import { TRUE } from '../colours';
import styles from '../map/map.module.css';
import { Badge, HEALTH_WORKERS } from '../map/Markers';
import { heatOf, sharesOf, TRUE_FILLS } from '../map/shading';
import { DISEASE } from './words';

const COLOURS = [TRUE];

interface Props {
  infected: Float64Array;
  teams?: number[];
  chosen?: number;
  opensOn?: Point;
  onSelect(country: number): void;
  children?: ReactNode;
  ref?: Ref<MapControls>;
}

/** The disease's own map. */
export function TrueMap({ infected, teams = [], chosen, opensOn, onSelect, children, ref }: Props) {
  const heats = useMemo(
    () => Array.from(infected, (cases, country) => cases && heatOf(cases, country)),
    [infected],
  );
  return (
    <WorldMap
      ref={ref}
      label={DISEASE.worldMap()}
      className={styles.night}
      opensOn={opensOn}
      onTap={(point, scale, target) => {
        const country = countryAt(point, scale, target);
        if (country !== undefined) onSelect(country);
      }}
      fills={<Fills colours={heats.map((heat) => TRUE_FILLS[heat])} />}
      pinned={children}
    >
      <Lights colours={COLOURS} shares={useMemo(() => sharesOf(heats), [heats])} />
      <MapLayer>
        {chosen !== undefined && <Outline country={chosen} />}
        {teams.map((country, team) => (
          <Badge
            key={team}
            at={CENTRES[country]}
            icon={Tent}
            colour={HEALTH_WORKERS}
            size={11}
            dx={34}
          />
        ))}
      </MapLayer>
    </WorldMap>
  );
}
