import { useMemo } from 'react';
import { countryInText } from '../../../../language/countries';
import { Finale } from '../../../../shell/Finale';
import { CENTRES } from '../../../../ui/map/geometry';
import { Lights } from '../../../../ui/map/Lights';
import { MapLayer, WorldMap } from '../../../../ui/map/WorldMap';
import { COUNTRIES } from '../../../../world/countries';
import { lastLightsOf } from '../../advice/lastLights';
import { CITY_WORDS } from '../../words/cities';
import { creatureViewOf } from '../creatures';
import { useWholeState } from '../hooks';
import { lightColoursOf } from '../map/layers';
import styles from '../map/map.module.css';
import { pastMap } from '../map/pastMap';
import { LAST_LIGHTS } from './words';

const SECONDS = 10;

export function LastLights({ onDone }: { onDone: () => void }) {
  const state = useWholeState();
  const { from, to, country } = useMemo(() => lastLightsOf(state), [state]);
  const colours = useMemo(() => lightColoursOf(creatureViewOf(state)), [state]);
  const [x, y] = CENTRES[country];
  const lines: [string, string] = [
    LAST_LIGHTS.going(),
    LAST_LIGHTS.last({ city: CITY_WORDS[COUNTRIES[country].id](), place: countryInText(country) }),
  ];
  return (
    <Finale seconds={SECONDS} cue="knell" lines={lines} onDone={onDone}>
      {(along) => (
        <WorldMap label={LAST_LIGHTS.going()} className={styles.night}>
          <Lights
            colours={colours}
            shares={pastMap(state, Math.round(from + (to - from) * along)).lights}
          />
          <MapLayer>
            {along === 1 && <circle cx={x} cy={y} r={12} fill="none" stroke="var(--quiet)" />}
          </MapLayer>
        </WorldMap>
      )}
    </Finale>
  );
}
