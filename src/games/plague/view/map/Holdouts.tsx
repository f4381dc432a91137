import { memo, useRef } from 'react';
import { shallowEqual } from 'react-redux';
import { countryName } from '../../../../language/countries';
import { CENTRES } from '../../../../ui/map/geometry';
import { toScreen, useLiveView } from '../../../../ui/map/view';
import { holdoutsIn } from '../../rules/core/totals';
import { useGlance } from '../hooks';
import styles from './Holdouts.module.css';
import { placeClear } from '../../../../ui/map/placing';
import { usePanels } from '../../../../ui/map/usePanels';
import { HOLDOUTS } from './words';

/** With this few countries left to reach, each is named on the map. */
const HOLDOUTS_NAMED = 6;
/** In pixels, with a gap around it. */
const LABEL = { letter: 6.4, padding: 28, height: 28, lift: 36 };

interface Props {
  onChoose: (country: number) => void;
}

/** The last countries with no cases, named however small they are. One that is off screen waits at the edge. */
export const Holdouts = memo(function Holdouts({ onChoose }: Props) {
  const holdouts = useGlance((state) => {
    const all = holdoutsIn(state);
    return all.length <= HOLDOUTS_NAMED ? all : [];
  }, shallowEqual);
  return holdouts.length > 0 && <Labels countries={holdouts} onChoose={onChoose} />;
});

function Labels({ countries, onChoose }: Props & { countries: number[] }) {
  const view = useLiveView();
  const ref = useRef<HTMLDivElement>(null);
  const anchors = countries.map((country) => toScreen(CENTRES[country], view));
  const spots = placeClear(
    anchors.map(([x, y], index) => ({
      at: [x, y - LABEL.lift],
      width: countryName(countries[index]).length * LABEL.letter + LABEL.padding,
      height: LABEL.height,
    })),
    view.width,
    view.height,
    usePanels(ref),
  );
  return (
    <div ref={ref} className={styles.layer}>
      <svg className={styles.leaders} aria-hidden>
        <path d={spots.map((spot, index) => `M${spot}L${anchors[index]}`).join('')} />
      </svg>
      {countries.map((country, index) => (
        <button
          key={country}
          className={styles.holdout}
          style={{ translate: spots[index].map((at) => `${Math.round(at)}px`).join(' ') }}
          aria-label={HOLDOUTS.noCases({ country: countryName(country) })}
          onClick={() => onChoose(country)}
        >
          {countryName(country)}
        </button>
      ))}
    </div>
  );
}
