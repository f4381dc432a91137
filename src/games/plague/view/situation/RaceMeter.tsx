import { FlaskConical, Skull } from 'lucide-react';
import { memo } from 'react';
import { classes } from '../../../../ui/classes';
import { formatShare } from '../../../../ui/format';
import { Meter } from '../../../../ui/Meter';
import { progressToGoal } from '../../rules/model/ending';
import { useWholeState } from '../hooks';
import styles from '../panels/bars.module.css';
import type { TimedRace } from './useRace';
import { raceText } from './useRace';

/** The goal beside the cure, each with the days that it would take if the player did nothing more. */
export const RaceMeter = memo(function RaceMeter({
  race,
  onOpen,
}: {
  race: TimedRace | undefined;
  onOpen: (report: 'cure') => void;
}) {
  const state = useWholeState();
  const days = raceText(state, race);
  const [goal, cure] = [progressToGoal(state.world), state.cure.progress / 100];
  const name = state.world.scenario ? 'Goal' : 'Extinction';
  return (
    <button className={classes(styles.gauge, styles.race)} onClick={() => onOpen('cure')}>
      <span>
        <Skull size={15} color="var(--disease)" aria-hidden /> <b>{name}</b>{' '}
        <small>{days.goal}</small>
      </span>
      <Meter label={name} value={goal * 100} max={100} colour="var(--disease)" />
      <span>
        <FlaskConical size={15} color="var(--cure)" aria-hidden />{' '}
        <b>Cure {formatShare(cure, 0)}</b> <small>{days.cure}</small>
      </span>
      <Meter label="Cure" value={Math.floor(cure * 100)} max={100} colour="var(--cure)" />
    </button>
  );
});
