import { memo } from 'react';
import { useMapScale } from './view';
import { MapLayer } from './WorldMap';
import { COUNTRIES } from '../../world/countries';
import { CENTRES, SHAPES, SMALL_COUNTRIES } from './geometry';
import styles from './Fills.module.css';

const Shape = memo(function Shape({ country, fill }: { country: number; fill: string }) {
  return <path d={SHAPES[country]?.path} fill={fill} data-country={COUNTRIES[country].id} />;
});

const MARKER_PX = 3;

const Marker = memo(function Marker({ country, fill }: { country: number; fill: string }) {
  const [x, y] = CENTRES[country];
  const scale = useMapScale();
  const radius = (MARKER_PX * Math.min(1.8, Math.sqrt(scale))) / scale;
  return (
    <circle
      cx={x}
      cy={y}
      r={radius}
      fill={fill}
      strokeWidth={0.8 / scale}
      data-country={COUNTRIES[country].id}
    />
  );
});

/** Every country in its colour, with a marker for those too small to tap. */
export const Fills = memo(function Fills({ colours }: { colours: string[] }) {
  return (
    <MapLayer className={styles.fills}>
      {colours.map(
        (fill, country) => SHAPES[country] && <Shape key={country} country={country} fill={fill} />,
      )}
      {SMALL_COUNTRIES.map((country) => (
        <Marker key={`m${country}`} country={country} fill={colours[country]} />
      ))}
    </MapLayer>
  );
});

export const Outline = memo(function Outline({ country }: { country: number }) {
  const scale = useMapScale();
  const [x, y] = CENTRES[country];
  return (
    <g className={styles.outline} strokeWidth={1.4 / scale}>
      {SMALL_COUNTRIES.includes(country) ? (
        <circle cx={x} cy={y} r={9 / scale} />
      ) : (
        <path d={SHAPES[country]?.path} />
      )}
    </g>
  );
});
