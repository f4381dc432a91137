import { Finale } from '../../../../shell/Finale';
import { Lights } from '../../../../ui/map/Lights';
import { WorldMap } from '../../../../ui/map/WorldMap';
import { COUNTRIES } from '../../../../world/countries';
import { useAllKnown } from '../hooks';
import map from '../map/map.module.css';
import { heatOf, REPORTED_LIGHT, sharesOf } from '../map/shading';
import styles from './end.module.css';
import { DAWN } from './words';

const SECONDS = 7;
const COLOURS = [REPORTED_LIGHT];

/** Morning crosses the map from the east, and the last reports fade as it comes. */
export function Dawn({ onDone }: { onDone: () => void }) {
  const { day, reports } = useAllKnown();
  const heatsAt = (along: number) =>
    COUNTRIES.map(({ centre: [longitude] }, country) =>
      reports.alert[country] > 0 && longitude < 180 - 360 * along
        ? heatOf(reports.rate[country], country)
        : 0,
    );
  return (
    <Finale
      seconds={SECONDS}
      cue="dawn"
      lines={[DAWN.morning({ day }), DAWN.nobodyCalls()]}
      onDone={onDone}
    >
      {(along) => (
        <WorldMap
          label={DAWN.morning({ day })}
          className={map.night}
          pinned={
            <div className={styles.dawn} style={{ backgroundPositionX: `${100 * along}%` }} />
          }
        >
          <Lights colours={COLOURS} shares={sharesOf(heatsAt(along))} />
        </WorldMap>
      )}
    </Finale>
  );
}
