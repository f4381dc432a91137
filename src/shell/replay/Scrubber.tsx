import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { IconButton } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';
import styles from './Replay.module.css';
import type { Playback } from './usePlayback';
import { SCRUBBER } from './words';

export function Scrubber(props: { playback: Playback; last: number; place: string }) {
  const { position, isPlaying, jumpTo, toggle } = props.playback;
  const back = () => jumpTo(position - 1);
  const forward = () => jumpTo(position + 1);
  useKeys({ Space: toggle, ArrowLeft: back, ArrowRight: forward });
  return (
    <div className={styles.scrubber} dir="ltr">
      <IconButton
        kind="plain"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? SCRUBBER.pause() : SCRUBBER.watch()}
        onClick={toggle}
      />
      <IconButton icon={StepBack} label={SCRUBBER.stepBack()} onClick={back} />
      <input
        type="range"
        aria-label={SCRUBBER.timeline()}
        aria-valuetext={props.place}
        max={props.last}
        value={position}
        onChange={({ target }) => jumpTo(target.valueAsNumber)}
      />
      <IconButton icon={StepForward} label={SCRUBBER.stepForward()} onClick={forward} />
    </div>
  );
}
