import { memo } from 'react';
import { project } from '../../../../ui/map/projection';
import { useMapScale } from '../../../../ui/map/view';
import { COUNTRIES } from '../../../../world/countries';
import { AIRPORT_CLOSED, PORT_CLOSED } from '../../data/measures';
import { ANCHOR, PLANE } from './glyphs';
import styles from './map.module.css';

const GATES = COUNTRIES.flatMap(({ airport, port, population }, country) =>
  [
    { place: airport, bit: AIRPORT_CLOSED },
    { place: port, bit: PORT_CLOSED },
  ].flatMap(({ place, bit }) => (place ? { country, bit, population, point: project(place) } : [])),
);

/** Zoomed out, only countries of this many people show their gates. Zooming in shows the rest. */
const POPULATION_AT_SCALE_1 = 130e6;

interface Props {
  /** Each country's closure bits. */
  closures: number[];
  selected?: number;
}

/** Airport and port markers. A closed one is red and struck through. */
export const Gates = memo(function Gates({ closures, selected }: Props) {
  const scale = useMapScale();
  const least = POPULATION_AT_SCALE_1 / scale ** 4;
  return GATES.map(
    (gate, index) =>
      (gate.population >= least || gate.country === selected) && (
        <Gate
          key={index}
          gate={gate}
          scale={scale}
          isClosed={(closures[gate.country] & gate.bit) !== 0}
        />
      ),
  );
});

const Gate = memo(function Gate({
  gate,
  scale,
  isClosed,
}: {
  gate: (typeof GATES)[number];
  scale: number;
  isClosed: boolean;
}) {
  const isAirport = gate.bit === AIRPORT_CLOSED;
  const size = (scale < 2 ? 0.54 : 0.7) / scale;
  // Nudged apart, because a city often has both.
  const place = `translate(${gate.point.join(' ')}) scale(${size}) translate(${isAirport ? '-7 -7' : '8 8'})`;
  return (
    <g
      transform={place}
      className={isClosed ? styles.closed : styles.open}
      data-gate={`${COUNTRIES[gate.country].id} ${isAirport ? 'airport' : 'port'}`}
    >
      <circle r={11} />
      {isAirport ? (
        <path d={PLANE} transform="rotate(-45)" fill="currentColor" />
      ) : (
        <path d={ANCHOR} className={styles.stroked} />
      )}
      {isClosed && <path d="M-8-8L8 8" className={styles.stroked} />}
    </g>
  );
});
