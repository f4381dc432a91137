import { useDeferredValue, type MouseEvent, type ReactNode } from 'react';
import { clamp } from '../../../../engine/numbers';
import { Slider, Switch } from '../../../../ui/fields';
import { Card, Quiet } from '../../../../ui/layout';
import { useSize } from '../../../../ui/useSize';
import { CHART, CURVE_NAMES } from '../words';
import styles from './chart.module.css';
import { DayTable } from './DayTable';
import { LOOKS, type Shown } from './looks';
import { MARGIN, Plot, type Picture } from './Plot';

interface Props {
  picture: Picture;
  /** The curves that can be switched on and off. */
  offered?: Shown[];
  onToggle?: (curve: Shown) => void;
  onLog: (isLog: boolean) => void;
  onDay: (day: number) => void;
  /** Lies over the plot. */
  children?: ReactNode;
}

export function Chart({ picture, offered, onToggle, onLog, onDay, children }: Props) {
  const { curves, run, ghost, guess, lastDay, isLog = false, day = 0 } = picture;
  const [ref, size] = useSize<HTMLDivElement>();
  const point = ({ clientX, currentTarget }: MouseEvent) => {
    const along =
      (clientX - currentTarget.getBoundingClientRect().left - MARGIN.left) /
      (size.width - MARGIN.left - MARGIN.right);
    if (run) onDay(Math.round(clamp(along, 0, 1) * lastDay));
  };
  const key = (colour: string, name: string, dash?: string) => (
    <>
      <svg width="24" height="4" aria-hidden>
        <path d="M0 2h24" stroke={colour} strokeWidth={3} strokeDasharray={dash} />
      </svg>
      <span>{name}</span>
    </>
  );
  return (
    <Card aria-label={CHART.chart()} className={styles.chart}>
      <div className={styles.keys}>
        {(offered ?? curves).map((curve) => {
          const entry = key(LOOKS[curve].colour, CURVE_NAMES[curve](), LOOKS[curve].dash);
          return onToggle ? (
            <button
              key={curve}
              aria-pressed={curves.includes(curve)}
              onClick={() => onToggle(curve)}
            >
              {entry}
            </button>
          ) : (
            <span key={curve}>{entry}</span>
          );
        })}
        {guess && <span>{key('var(--action)', CHART.guess(), '3 4')}</span>}
        {picture.others ? <span>{CHART.chance()}</span> : ghost && <span>{CHART.ghost()}</span>}
        {run && <Switch label={CHART.log()} checked={isLog} onChange={onLog} />}
      </div>
      <div ref={ref} className={styles.frame} onClick={point}>
        {size.width > 0 && <Plot picture={picture} {...size} />}
        {children}
      </div>
      {run ? (
        <Slider dir="ltr" label={CHART.day()} value={day} max={lastDay} onChange={onDay} />
      ) : (
        <Quiet>{CHART.keys()}</Quiet>
      )}
      <DayTable picture={useDeferredValue(picture)} />
    </Card>
  );
}
