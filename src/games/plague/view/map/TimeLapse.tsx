import { formatCount, formatShare } from '../../../../ui/format';
import { Figure } from '../../../../ui/layout';
import { MapLayer, WorldMap } from '../../../../ui/map/WorldMap';
import { recordedDays, shadesOn } from '../../rules/model/record';
import { readShade } from '../../rules/model/shades';
import type { State } from '../../rules/state';
import { Dots } from './Dots';
import { Fills } from '../../../../ui/map/Fills';
import { Gates } from './Gates';
import { colourOf } from './layers';
import styles from './map.module.css';

/** A past day of a run, drawn from its recorded history alone. */
export function TimeLapse({ state: { history }, tick }: { state: State; tick: number }) {
  const shades = shadesOn(history, tick);
  const days = recordedDays(history);
  const { infected, dead, cure } = days[Math.min(tick, days.length - 1)];
  return (
    <WorldMap
      label={`The world on day ${tick}`}
      fills={<Fills colours={shades.map(colourOf)} />}
      pinned={
        <div className={styles.readout}>
          <Figure label="Infected" value={formatCount(infected)} colour="var(--disease-text)" />
          <Figure label="Dead" value={formatCount(dead)} />
          <Figure label="Cure" value={formatShare(cure / 100, 0)} colour="var(--cure)" />
        </div>
      }
    >
      <Dots shades={shades} />
      <MapLayer>
        <Gates closures={shades.map((shade) => readShade(shade).closures)} />
      </MapLayer>
    </WorldMap>
  );
}
