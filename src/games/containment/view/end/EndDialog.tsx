import { Pause, Play } from 'lucide-react';
import { paragraphOf } from '../../../../language/format';
import { useSingleton } from '../../../../saves/useStored';
import { NewOrAgain } from '../../../../shell/EndActions';
import { useAdvance, usePlayback } from '../../../../shell/replay/usePlayback';
import { IconButton } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Slider } from '../../../../ui/fields';
import { Quiet, Stack } from '../../../../ui/layout';
import { Rich, Space } from '../../../../ui/text';
import { usePrefersStillness } from '../../../../ui/useMedia';
import { REPORTS } from '../../data/balance';
import { recordsFormat } from '../../formats';
import { rules } from '../../rules';
import { bestFor, setsRecords } from '../../rules/records';
import { forNewGame } from '../../rules/setup';
import type { State } from '../../rules/state';
import { FIGURE_NAMES, figureText } from '../../words/diseases';
import { ENDING_WORDS } from '../../words/names';
import { useFinishedRun } from '../hooks';
import { TimeLapse } from '../map/TimeLapse';
import styles from './end.module.css';
import { Hindsight } from './Hindsight';
import { END_DIALOG } from './words';

const FRAMES_A_SECOND = 7;
const MOST_FRAMES = 60;

/** Plays the game's days once, the reports beside the truth. */
function Reveal({ state }: { state: State }) {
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
        <Slider label={END_DIALOG.day()} value={day} max={state.day} onChange={jumpTo} />
      </div>
    </div>
  );
}

export function EndDialog({ isUnasked, onClose }: { isUnasked: boolean; onClose: () => void }) {
  const run = useFinishedRun();

  const records = useSingleton(recordsFormat);
  if (!run?.state.ending) return null;

  const { state, setup } = run;
  const { title, line } = ENDING_WORDS[run.state.ending];
  const best = setsRecords(setup) ? bestFor(records, setup) : undefined;
  const { score } = rules.summary(state);
  const figures = (['r0', 'fatality', 'stealth'] as const).map((figure) =>
    END_DIALOG.figure({
      name: FIGURE_NAMES[figure](),
      figure: figureText(figure, state.truth.disease[figure]),
    }),
  );

  return (
    <Dialog
      title={title()}
      size="large"
      isUnasked={isUnasked}
      onClose={onClose}
      footer={<NewOrAgain freshSetup={forNewGame(setup)} />}
    >
      <Stack>
        <p>
          <span>{line()}</span>
          <Space />
          {best !== undefined && best > score ? (
            <Rich message={END_DIALOG.belowBest} values={{ day: state.day, score, best }} />
          ) : (
            <Rich message={END_DIALOG.score} values={{ day: state.day, score }} />
          )}
        </p>
        {run.marks.length > 0 && <Quiet>{END_DIALOG.runHadHelp()}</Quiet>}
        <Hindsight run={run}>
          <Reveal state={state} />
        </Hindsight>
        <Quiet>
          {paragraphOf(END_DIALOG.diseaseTruth(), ...figures, END_DIALOG.gameNotForecast())}
        </Quiet>
      </Stack>
    </Dialog>
  );
}
