import { memo } from 'react';
import { countryName } from '../../language/countries';
import { COUNTRIES } from '../../world/countries';
import { textWidth } from '../textWidth';
import { CENTRES, SHAPES } from './geometry';
import { useMapScale } from './view';
import { MarkLayer } from './WorldMap';
import styles from './WorldMap.module.css';

const LEAST_SCALE = 2;
/** From this scale a country is named however small it is. */
const SCALE_FOR_ALL = 5;
/** A country this wide has room for its name above a mark at its centre. */
const ROOMY_PX = 60;
const TYPE_PX = 12;

const areaOf = (country: number) => SHAPES[country]?.area ?? 0;
const LARGEST_FIRST = [...COUNTRIES.keys()].sort((a, b) => areaOf(b) - areaOf(a));

/** The countries whose names fit at this scale, with none over another. */
function namedAt(scale: number): number[] {
  const widths = COUNTRIES.map((_, country) => textWidth(countryName(country)));
  const gap = (a: number, b: number, axis: 0 | 1) =>
    Math.abs(CENTRES[a][axis] - CENTRES[b][axis]) * scale;
  const collide = (a: number, b: number) =>
    gap(a, b, 1) < 1.3 * TYPE_PX && gap(a, b, 0) < (widths[a] + widths[b]) / 2;
  const named: number[] = [];
  for (const country of LARGEST_FIRST) {
    const fits =
      scale >= SCALE_FOR_ALL || Math.sqrt(areaOf(country)) * scale > 0.7 * widths[country];
    if (fits && !named.some((other) => collide(country, other))) named.push(country);
  }
  return named;
}

/** Countries' names, once the map is zoomed in. A child of `WorldMap`. */
export const Names = memo(function Names() {
  const scale = useMapScale();
  if (scale < LEAST_SCALE) return null;
  return (
    <MarkLayer className={styles.names}>
      {namedAt(scale).map((country) => (
        <text
          key={country}
          y={Math.sqrt(areaOf(country)) * scale > ROOMY_PX ? -16 : -6}
          fontSize={TYPE_PX}
          strokeWidth={3}
          transform={`translate(${CENTRES[country].join(' ')}) scale(${1 / scale})`}
        >
          {countryName(country)}
        </text>
      ))}
    </MarkLayer>
  );
});
