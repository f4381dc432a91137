import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { formatWhole, plural } from '../../../ui/format';
import { Quiet, Stack } from '../../../ui/layout';
import { DILEMMA_DAYS, TRUST } from '../data/balance';
import { DILEMMAS } from '../data/dilemmas';
import { openDilemma } from '../rules/model/decisions';
import { DILEMMA_WORDS } from '../words/dilemmas';
import { ChoiceButton } from './ChoiceButton';
import { useAllKnown, useSend } from './hooks';
import styles from './reports/reports.module.css';

/** Asks at once. One that is put off waits as a button. */
export function Dilemma() {
  const known = useAllKnown();
  const send = useSend();
  const [putOff, setPutOff] = useState<string>();
  const id = openDilemma(known);
  if (!id || known.ending) return null;

  const left = plural(known.dilemmas.since + DILEMMA_DAYS.toAnswer - known.day, 'day');
  if (putOff === id) {
    return (
      <Button kind="primary" icon={MessageCircleQuestion} onClick={() => setPutOff(undefined)}>
        Answer within {left}
      </Button>
    );
  }
  const [title, story, ...labels] = DILEMMA_WORDS[id];
  const { funds, trust } = known.agency;
  return (
    <Dialog title={title} onClose={() => setPutOff(id)}>
      <Stack>
        <p>{story}</p>
        <div className={styles.choices}>
          {DILEMMAS[id].choices.map((choice, index) => (
            <ChoiceButton
              key={index}
              label={labels[index]}
              choice={choice}
              onChoose={() => send({ type: 'answer', choice: index })}
            />
          ))}
        </div>
        <Quiet>
          You have {formatWhole(Math.floor(funds))} funds and {Math.ceil(trust)} trust. No answer
          within {left} costs {TRUST.silence} trust.
        </Quiet>
      </Stack>
    </Dialog>
  );
}
