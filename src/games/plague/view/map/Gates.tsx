import { memo } from 'react';
import { bordersOf } from '../../../../ui/map/countryShapes';
import { project } from '../../../../ui/map/projection';
import { useMapScale } from '../../../../ui/map/view';
import { COUNTRIES } from '../../../../world/countries';
import { AIRPORT_CLOSED, BORDER_CLOSED, PORT_CLOSED } from '../../data/measures';
import { ANCHOR, PLANE } from '../../../../ui/map/glyphs';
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
}

/** Markers for airports and ports. A closed one is struck through. */
export const Gates = memo(function Gates({ closures, selected }: Props & { selected?: number }) {
  const scale = useMapScale();
  const least = POPULATION_AT_SCALE_1 / scale ** 4;
  return GATES.filter(({ population, country }) => population >= least || country === selected).map(
    (gate) => (
      <Gate
        key={`${gate.country} ${gate.bit}`}
        gate={gate}
        scale={scale}
        isClosed={(closures[gate.country] & gate.bit) !== 0}
      />
    ),
  );
});

export const ClosedBorders = memo(function ClosedBorders({ closures }: Props) {
  const scale = useMapScale();
  return (
    <g className={styles.closedBorders} strokeWidth={Math.min(1.8, 0.8 * Math.sqrt(scale)) / scale}>
      {closures.map(
        (bits, country) =>
          (bits & BORDER_CLOSED) !== 0 && <Border key={country} country={country} />,
      )}
    </g>
  );
});

const Border = memo(function Border({ country }: { country: number }) {
  return <path d={bordersOf(COUNTRIES[country].id)} />;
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
