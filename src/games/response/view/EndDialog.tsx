import { ShieldCheck, Skull } from 'lucide-react';
import { formatWhole } from '../../../language/format';
import { NewOrAgain } from '../../../shell/EndActions';
import { Dialog } from '../../../ui/Dialog';
import { Fact, Quiet, Stack } from '../../../ui/layout';
import {
  isClassic,
  limitsOf,
  scoreOf,
  statusOf,
  strainsIn,
  totalDisease,
  totalResearch,
  type Ending,
} from '../rules/selectors';
import type { State } from '../rules/state';
import styles from './GameScreen.module.css';
import { END_DIALOG, ENDINGS } from './words';

export function EndDialog({
  state,
  ending,
  onClose,
}: {
  state: State;
  ending: Ending;
  onClose: () => void;
}) {
  const [title, line] = ENDINGS[ending];
  const limits = limitsOf(state);

  return (
    <Dialog title={title()} isUnasked onClose={onClose} footer={<NewOrAgain />}>
      <Stack>
        <div className={styles.verdict}>
          {statusOf(state) === 'won' ? (
            <ShieldCheck aria-hidden size={72} strokeWidth={1.4} color="var(--cure)" />
          ) : (
            <Skull
              role="img"
              aria-label={END_DIALOG.skull()}
              size={72}
              strokeWidth={1.4}
              color="var(--disease)"
            />
          )}
          <Quiet>{line()}</Quiet>
        </div>
        <div>
          <Fact label={END_DIALOG.turns()} value={state.turn} />
          <Fact
            label={END_DIALOG.research()}
            value={END_DIALOG.of({
              totalResearch: totalResearch(state),
              cure: limits.cure * strainsIn(state).length,
            })}
            colour="var(--cure)"
          />
          <Fact
            label={END_DIALOG.diseaseLeft()}
            value={END_DIALOG.limit({ count: totalDisease(state), limit: limits.disease })}
            colour="var(--disease-text)"
          />
          <Fact label={END_DIALOG.diseaseTreated()} value={state.treated} />
          {!isClassic(state) && (
            <Fact
              label={END_DIALOG.outbreaks()}
              value={END_DIALOG.limit({ count: state.outbreaks, limit: limits.outbreaks })}
            />
          )}
          <Fact
            label={END_DIALOG.score()}
            value={formatWhole(scoreOf(state))}
            colour="var(--action)"
          />
        </div>
      </Stack>
    </Dialog>
  );
}
