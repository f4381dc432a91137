import styles from './Board.module.css';

/** Each piece is drawn about the origin, in a cell this wide. */
export const CELL = 40;

export const FenceArt = () => (
  <>
    <rect x={-18} y={-18} width={36} height={36} rx={7} fill="#10293b" stroke="#1d4661" />
    <path
      d="M-11-7l5-2 4 4 4-4 4 4 5-2M-11 1l5-2 4 4 4-4 4 4 5-2M-11 9l5-2 4 4 4-4 4 4 5-2"
      fill="none"
      stroke="var(--cure)"
      strokeWidth={1.3}
      strokeLinejoin="round"
    />
    <path d="M-11-11v23M11-11v23" stroke="#8fb9d1" strokeWidth={3} strokeLinecap="round" />
  </>
);

export const PlayerArt = () => (
  <>
    <circle r={21} fill="var(--action)" opacity={0.14} />
    <circle r={15} fill="var(--action)" stroke="#ffe0ad" strokeWidth={1.5} />
    <rect x={-10.5} y={-7} width={21} height={10} rx={5} fill="var(--on-action)" />
    <path d="M-4.5-3v2M4.5-3v2" stroke="#fff" strokeWidth={3} strokeLinecap="round" />
    <path
      d="M-4 7.5q4 3 8 0"
      fill="none"
      stroke="var(--on-action)"
      strokeWidth={1.8}
      strokeLinecap="round"
    />
  </>
);

/** Horned like ℧, the sign of the unit. Its eyes follow the player. */
export const MhoArt = ({ dx, dy }: { dx: number; dy: number }) => (
  <>
    <path
      d="M-16-16l10 6q6-2 12 0l10-6-2.5 13q3.5 9-2.5 15l-3 4-4-3-4 3.5-4-3.5-4 3-3-4q-6-6-2.5-15z"
      fill="var(--disease)"
      stroke="#ff9c93"
      strokeLinejoin="round"
    />
    <path d="M-11-4l9 3q0 7-5 6.5t-4-9.5M11-4l-9 3q0 7 5 6.5t4-9.5" fill="#fff" />
    <path
      d="M-6.5 1.5h.1M6.5 1.5h.1"
      transform={`translate(${dx * 1.6} ${dy * 1.4})`}
      stroke="#2b0709"
      strokeWidth={4.2}
      strokeLinecap="round"
    />
  </>
);

export const SparkArt = () => (
  <g className={styles.spark}>
    <circle r={22} fill="var(--cure)" opacity={0.45} />
    <circle r={11} fill="#fff" />
    {[10, 70, 135, 190, 250, 310].map((angle) => (
      <path
        key={angle}
        d="M9 0l9-4 1 7 12-5"
        transform={`rotate(${angle})`}
        fill="none"
        stroke="#e4f6ff"
        strokeWidth={2}
      />
    ))}
  </g>
);
