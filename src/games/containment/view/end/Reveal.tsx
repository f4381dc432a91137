import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdvance, usePlayback } from '../../../../shell/replay/usePlayback';
import { IconButton } from '../../../../ui/Button';
import { Slider } from '../../../../ui/fields';
import { usePrefersStillness } from '../../../../ui/useMedia';
import { REPORTS } from '../../data/balance';
import type { State } from '../../rules/state';
import { TimeLapse } from '../map/TimeLapse';
import styles from './end.module.css';
import { END_DIALOG } from './words';

const FRAMES_A_SECOND = 7;
const MOST_FRAMES = 60;

/** Plays the game's days once, the reports beside the truth. */
export function Reveal({ state, notesOn }: { state: State; notesOn?: (day: number) => ReactNode }) {
  const isStill = usePrefersStillness();
  const pace = FRAMES_A_SECOND * Math.max(REPORTS.daysPerFrame, Math.ceil(state.day / MOST_FRAMES));
  const playback = usePlayback(state.day, isStill ? state.day : 0, pace);
  const { position: day, isPlaying, toggle, jumpTo } = playback;
  useAdvance(playback, state.day, isPlaying, FRAMES_A_SECOND);
  return (
    <div>
      <TimeLapse state={state} tick={day} />
      <div className={styles.scrubber}>
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? END_DIALOG.pauseTimeLapse() : END_DIALOG.playTimeLapse()}
          onClick={toggle}
        />
        <Slider dir="ltr" label={END_DIALOG.day()} value={day} max={state.day} onChange={jumpTo} />
      </div>
      {notesOn?.(day)}
    </div>
  );
}
