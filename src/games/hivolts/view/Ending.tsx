import { ArrowRight, RotateCcw, Undo2 } from 'lucide-react';
import { EndActions } from '../../../shell/EndActions';
import { Button } from '../../../ui/Button';
import { Quiet } from '../../../ui/layout';
import { ResultCard } from '../../../ui/ResultCard';
import { Stars } from '../../../ui/Stars';
import { starsOf } from '../rules/result';
import type { Command, State } from '../rules/schemas';
import styles from './Play.module.css';
import { endingOf } from './words';

const STAR_NOTES = [
  '',
  'Win without hint or undo for more stars.',
  'Meet par with no jump for the third star.',
  'Nobody could have done it faster.',
];

interface Props {
  state: State;
  send: (command: Command) => void;
  onNext: () => void;
}

/** Takes the place of the controls, so that the last position stays in view. */
export function Ending({ state, send, onNext }: Props) {
  const { title, line } = endingOf(state);
  const stars = starsOf(state);
  const won = stars > 0;
  return (
    <ResultCard title={title} isWon={won} className={styles.panel}>
      <p>{line}</p>
      {won && state.par !== null && (
        <>
          <Stars earned={stars} size={36} />
          <Quiet>{STAR_NOTES[stars]}</Quiet>
        </>
      )}
      <EndActions>
        <Button
          kind={won ? 'plain' : 'primary'}
          icon={RotateCcw}
          autoFocus={!won}
          onClick={() => send({ type: 'restart' })}
        >
          Restart
        </Button>
        <Button kind={won ? 'primary' : 'plain'} icon={ArrowRight} autoFocus={won} onClick={onNext}>
          Next board
        </Button>
        {!won && (
          <Button icon={Undo2} onClick={() => send({ type: 'undo' })}>
            Undo
          </Button>
        )}
      </EndActions>
    </ResultCard>
  );
}
