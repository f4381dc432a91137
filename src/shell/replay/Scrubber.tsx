import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { IconButton } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';
import styles from './Replay.module.css';
import type { Playback } from './usePlayback';

export function Scrubber(props: { playback: Playback; last: number; place: string }) {
  const { moment, isPlaying, jumpTo, toggle } = props.playback;
  const back = () => jumpTo(moment - 1);
  const forward = () => jumpTo(moment + 1);
  useKeys({ Space: toggle, ArrowLeft: back, ArrowRight: forward });
  return (
    <div className={styles.scrubber}>
      <IconButton
        kind="plain"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Watch'}
        onClick={toggle}
      />
      <IconButton icon={StepBack} label="Step back" onClick={back} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={props.place}
        max={props.last}
        value={moment}
        onChange={({ target }) => jumpTo(target.valueAsNumber)}
      />
      <IconButton icon={StepForward} label="Step forward" onClick={forward} />
    </div>
  );
}
