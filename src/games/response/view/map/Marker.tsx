import { CITY_CAPACITY } from '../../data/balance';
import type { Strain } from '../../data/strains';
import { STRAIN_COLOURS, STRAIN_SHAPES } from '../Pieces';
import styles from './map.module.css';

interface Props {
  pieces: Strain[];
  home: Strain;
  /** Of infection, drawn as an arc round the rim. */
  chance: number;
  /** How many moves away, if the actions left are enough. */
  moves?: number;
  isSelected: boolean;
  isSurgeBound: boolean;
}

/** Where one, two and three pieces stand. */
const PLACES = [
  ['scale(1.25)'],
  ['translate(-5.4 0)', 'translate(5.4 0)'],
  [
    'translate(0 -5.6) scale(.92)',
    'translate(-5.3 3.6) scale(.92)',
    'translate(5.3 3.6) scale(.92)',
  ],
];

export function Marker({ pieces, home, chance, moves, isSelected, isSurgeBound }: Props) {
  const radius = pieces.length > 0 ? 13.5 : 8.5;
  const isFull = pieces.length === CITY_CAPACITY;
  return (
    <svg aria-hidden viewBox="-15 -15 30 30" className={styles.marker}>
      {isFull && <circle r={21} fill="var(--disease)" opacity={0.28} />}
      {moves !== undefined && (
        <circle r={radius + 3.6} className={moves === 1 ? styles.linked : styles.reachable} />
      )}
      {isSurgeBound && <circle r={radius + 7.5} className={styles.surge} />}
      <circle
        r={radius}
        fill={isFull ? '#3d0f16' : 'var(--page)'}
        stroke={isSelected ? 'var(--text)' : '#4a667a'}
        strokeWidth={1.4}
      />
      {chance > 0 && (
        <circle
          r={radius}
          pathLength={1}
          strokeDasharray={`${chance} 1`}
          className={styles.chance}
        />
      )}
      {pieces.length === 0 && (
        <path
          d={STRAIN_SHAPES[home]}
          transform="scale(.7)"
          fill="none"
          stroke={STRAIN_COLOURS[home]}
          strokeWidth={1.3}
          opacity={0.6}
        />
      )}
      {pieces.map((strain, index) => (
        <g key={index} transform={PLACES[pieces.length - 1][index]}>
          <path d={STRAIN_SHAPES[strain]} fill={STRAIN_COLOURS[strain]} className={styles.piece} />
        </g>
      ))}
    </svg>
  );
}
