import type { Strain } from '../data/strains';
import styles from './Pieces.module.css';

export const STRAIN_COLOURS: Record<Strain, string> = {
  ember: '#ff5d55',
  dusk: '#c9a2ff',
  moss: '#b4e05a',
};

/** Each in a box from -5 to 5. */
export const STRAIN_SHAPES: Record<Strain, string> = {
  ember: 'M0-5.2 5.4 4.4H-5.4z',
  dusk: 'M-4.2-4.2h8.4v8.4h-8.4z',
  moss: 'M-4.7 0a4.7 4.7 0 1 0 9.4 0a4.7 4.7 0 1 0-9.4 0',
};

const SEAT_COLOURS = ['#ffb547', '#ffffff', '#ff9ed2', '#62e6d4'];

export const Piece = ({ strain, size = 14 }: { strain: Strain; size?: number }) => (
  <svg aria-hidden width={size} height={size} viewBox="-5.5 -5.5 11 11">
    <path d={STRAIN_SHAPES[strain]} fill={STRAIN_COLOURS[strain]} />
  </svg>
);

export const Pieces = ({ pieces, size }: { pieces: Strain[]; size?: number }) => (
  <span className={styles.pieces}>
    {pieces.map((strain, index) => (
      <Piece key={index} strain={strain} size={size} />
    ))}
  </span>
);

/** A player's numbered pin, 1.5 em across. */
export const Token = ({ seat }: { seat: number }) => (
  <span aria-hidden className={styles.token} style={{ background: SEAT_COLOURS[seat] }}>
    {seat + 1}
  </span>
);
