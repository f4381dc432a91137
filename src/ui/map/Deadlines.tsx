import { useRef } from 'react';
import { countryName } from '../../language/countries';
import { DaysLeft } from '../Countdown';
import styles from './Deadlines.module.css';
import { CENTRES } from './geometry';
import { placeClear } from './placing';
import type { Point } from './projection';
import { usePanels } from './usePanels';
import { toScreen, useLiveView } from './view';

export interface Deadline {
  id: string | number;
  country: number;
  day: number;
  due: number;
  /** Under the ring, and for a screen reader. */
  name: string;
  label: string;
  isOpen: boolean;
  isAnswered?: boolean;
  /** In place of `--ring`, while it is not answered. */
  colour?: string;
  onOpen(): void;
}

/** In pixels, with its name and a gap around it. */
const MARK = { width: 96, height: 64 };

/** A countdown on each one's country, for a map's `pinned`. One that is off screen waits at the edge. */
export function Deadlines({ deadlines, today }: { deadlines: Deadline[]; today: number }) {
  const view = useLiveView();
  const ref = useRef<HTMLDivElement>(null);
  const anchors = deadlines.map(({ country }) => toScreen(CENTRES[country], view));
  const isAway = ([x, y]: Point) => x < 0 || y < 0 || x > view.width || y > view.height;
  const spots = placeClear(
    anchors.map((at) => ({ at, ...MARK })),
    view.width,
    view.height,
    usePanels(ref),
  );
  return (
    <div ref={ref} className={styles.marks}>
      <svg aria-hidden>
        <path d={spots.map((spot, index) => `M${spot}L${anchors[index]}`).join('')} />
      </svg>
      {deadlines.map(
        ({ id, country, day, due, name, label, isOpen, isAnswered, colour, onOpen }, index) => (
          <button
            key={id}
            style={{
              translate: spots[index].map((at) => `${Math.round(at)}px`).join(' '),
              ...(colour && !isAnswered && { '--ring': colour }),
            }}
            aria-label={label}
            aria-pressed={isOpen}
            data-answered={isAnswered}
            onClick={onOpen}
          >
            <DaysLeft day={day} due={due} today={today} />
            <small>{name}</small>
            {isAway(anchors[index]) && <small>{countryName(country)}</small>}
          </button>
        ),
      )}
    </div>
  );
}
