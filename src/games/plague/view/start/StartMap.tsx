import { useEffect, useRef, type ReactNode } from 'react';
import { Fills, Outline } from '../../../../ui/map/Fills';
import { CENTRES, countryAt } from '../../../../ui/map/geometry';
import { Lights } from '../../../../ui/map/Lights';
import { Names } from '../../../../ui/map/Names';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { MapLayer, WorldMap } from '../../../../ui/map/WorldMap';
import { COUNTRIES } from '../../../../world/countries';
import { INFECTED, LAND, LIGHT_COLOURS } from '../map/layers';
import styles from '../map/map.module.css';
import { START } from './words';

interface Props {
  origin: number | undefined;
  /** Brought into view. What was tapped is in view already, even if the middle of its country is not. */
  sought: { country: number } | undefined;
  onTap(country: number | undefined): void;
  children: ReactNode;
}

export function StartMap({ origin, sought, onTap, children }: Props) {
  const map = useRef<MapControls>(null);
  useEffect(() => sought && map.current?.reveal(CENTRES[sought.country]), [sought]);
  return (
    <WorldMap
      ref={map}
      label={START.worldMap()}
      className={styles.night}
      onTap={(point, scale, target) => onTap(countryAt(point, scale, target))}
      fills={
        <Fills colours={COUNTRIES.map((_, country) => (country === origin ? INFECTED : LAND))} />
      }
      pinned={children}
    >
      <Lights
        colours={LIGHT_COLOURS}
        shares={COUNTRIES.map((_, country) => [0, 0, Number(country === origin)])}
      />
      <Names />
      <MapLayer>{origin !== undefined && <Outline country={origin} />}</MapLayer>
    </WorldMap>
  );
}
