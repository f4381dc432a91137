import { paragraphOf } from '../../../../language/format';
import { useSingleton } from '../../../../saves/useStored';
import { SameOrNewWorld } from '../../../../shell/EndActions';

import { Dialog } from '../../../../ui/Dialog';

import { Quiet, Stack } from '../../../../ui/layout';
import { Rich, Space } from '../../../../ui/text';

import { recordsFormat } from '../../formats';
import { rules } from '../../rules';
import { bestFor, setsRecords } from '../../rules/records';

import { FIGURE_NAMES, figureText } from '../../words/diseases';
import { ENDING_WORDS } from '../../words/names';
import { useFinishedRun } from '../hooks';

import { Hindsight } from './Hindsight';
import { Reveal } from './Reveal';
import { END_DIALOG } from './words';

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
      footer={<SameOrNewWorld />}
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
