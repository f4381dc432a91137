import { memo, useMemo, type ReactNode, type Ref } from 'react';
import { shallowEqual } from 'react-redux';
import { Fills, Outline } from '../../../../ui/map/Fills';
import { countryAt } from '../../../../ui/map/geometry';
import { Lights } from '../../../../ui/map/Lights';
import type { Point } from '../../../../ui/map/projection';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { useMapScale } from '../../../../ui/map/view';
import { MapLayer, WorldMap } from '../../../../ui/map/WorldMap';
import { COUNTRIES } from '../../../../world/countries';
import { REPORTS } from '../../data/balance';
import type { Known } from '../../rules/known';
import { reachIn, sceneOf } from '../../rules/model/scene';
import { useKnown } from '../hooks';

import styles from './map.module.css';
import { Markers } from './Markers';
import { heatOf, LAND, REPORTED_FILLS, REPORTED_LIGHT, sharesOf } from './shading';
import { SITUATION_MAP } from './words';

interface Props {
  opensOn: Point;
  chosen?: number;
  onSelect: (country: number) => void;
  /** Panels that float on the map. */
  children: ReactNode;
  ref: Ref<MapControls>;
}

export function SituationMap({ opensOn, chosen, onSelect, children, ref }: Props) {
  return (
    <WorldMap
      ref={ref}
      label={SITUATION_MAP.worldMap()}
      className={styles.night}
      opensOn={opensOn}
      onTap={(point, scale, target) => {
        const country = countryAt(point, scale, target);
        if (country !== undefined) onSelect(country);
      }}
      fills={<LiveFills />}
      pinned={children}
    >
      <LiveLights />
      <MapLayer className={styles.markers}>
        {chosen !== undefined && <Outline country={chosen} />}
        <Markers />
      </MapLayer>
    </WorldMap>
  );
}

const heatsOf = ({ reports }: Known) =>
  COUNTRIES.map((_, country) => reports.alert[country] && heatOf(reports.rate[country], country));

function coloursOf(known: Known): string[] {
  const scene = sceneOf(known);
  return heatsOf(known).map((heat, country) =>
    heat === 0 && reachIn(scene, country) < REPORTS.blindBelow
      ? 'url(#blind)'
      : REPORTED_FILLS[heat],
  );
}

const LiveFills = memo(function LiveFills() {
  const colours = useKnown(coloursOf, shallowEqual);
  const gap = 6 / useMapScale();
  return (
    <>
      <MapLayer>
        <pattern id="blind" width={gap} height={gap} patternUnits="userSpaceOnUse">
          <rect width={gap} height={gap} fill={LAND} />
          <path d={`M0 ${gap}L${gap} 0`} stroke="#4a6476" strokeWidth={gap / 8} />
        </pattern>
      </MapLayer>
      <Fills colours={colours} />
    </>
  );
});

const COLOURS = [REPORTED_LIGHT];

const LiveLights = memo(function LiveLights() {
  const heats = useKnown(heatsOf, shallowEqual);
  return <Lights colours={COLOURS} shares={useMemo(() => sharesOf(heats), [heats])} />;
});
