import { classes } from '../../../../ui/classes';
import { CENTRES } from '../../../../ui/map/geometry';
import { greatCircle, lineThrough } from '../../../../ui/map/paths';
import { useMapScale } from '../../../../ui/map/view';
import { COUNTRIES } from '../../../../world/countries';
import { aimAt } from '../../rules/plays';
import { useGame } from '../hooks';
import type { Aiming } from './Aiming';
import styles from './aiming.module.css';

/** Rings on the suggested targets, and a carrier's route. */
export function AimMarks({ aiming: { what, country, suggested } }: { aiming: Aiming }) {
  const scale = useMapScale();
  const from = useGame((state) => {
    const aim = what === 'carrier' ? aimAt(state, what, country) : undefined;
    return aim && 'route' in aim ? aim.route?.from : undefined;
  });
  const ring = (target: number, radius: number) => (
    <circle
      key={`${target} ${radius}`}
      cx={CENTRES[target][0]}
      cy={CENTRES[target][1]}
      r={radius / scale}
    />
  );
  return (
    <g
      className={classes(styles.marks, what === 'variant' && styles.variant)}
      strokeWidth={1.6 / scale}
    >
      <g strokeDasharray={`${4 / scale} ${3 / scale}`}>
        {suggested.filter((target) => target !== country).map((target) => ring(target, 12))}
        {from !== undefined && (
          <path d={lineThrough(greatCircle(COUNTRIES[from].centre, COUNTRIES[country].centre))} />
        )}
      </g>
      {[13, 20].map((radius) => ring(country, radius))}
    </g>
  );
}
