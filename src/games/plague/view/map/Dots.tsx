import { memo } from 'react';
import { project } from '../../../../ui/map/projection';
import { useMapScale } from '../../../../ui/map/view';
import { MapLayer } from '../../../../ui/map/WorldMap';
import dots from '../../../../world/data/dots.json' with { type: 'json' };
import { readShade, SHADE_STEPS, type Shade } from '../../rules/model/shades';
import styles from './map.module.css';
import { placesOf } from '../../../../ui/map/paths';

const DOTS = dots.map((flat) => placesOf(flat).map(project));
const DOT_PX = 1.35;

/** One path of squares for each country, which paints many times faster than circles. */
const CountryDots = memo(function CountryDots({
  country,
  count,
}: {
  country: number;
  count: number;
}) {
  const scale = useMapScale();
  const side = ((DOT_PX * Math.min(2.2, Math.sqrt(scale))) / scale).toFixed(2);
  const squares = DOTS[country]
    .slice(0, count)
    .map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}h${side}v${side}h-${side}z`);
  return <path d={squares.join('')} />;
});

/** Where the living infected are. The dots go out as they die. */
export const Dots = memo(function Dots({ shades }: { shades: Shade[] }) {
  return (
    <MapLayer className={styles.dots}>
      {shades.map((shade, country) => {
        const { caught, dead } = readShade(shade);
        const share = (caught / SHADE_STEPS) * (1 - dead / SHADE_STEPS);
        return (
          <CountryDots
            key={country}
            country={country}
            count={Math.ceil(share * DOTS[country].length)}
          />
        );
      })}
    </MapLayer>
  );
});
