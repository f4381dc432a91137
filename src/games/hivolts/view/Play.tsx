import { Plus } from 'lucide-react';
import { GameMenu } from '../../../shell/GameMenu';
import { useSession } from '../../../shell/session';
import { useSingleton } from '../../../saves/useStored';
import { Button } from '../../../ui/Button';
import { BarTitle, Card, Screen } from '../../../ui/layout';
import { useKeys } from '../../../ui/useKeys';
import { KEYS } from '../data/moves';
import { fatalMoves } from '../rules/chase';
import { kindOf } from '../rules/records';
import { statusOf } from '../rules/result';
import type { Command } from '../rules/schemas';
import { ACTIONS, Controls, toggleFatalMoves } from './Controls';
import { Ending } from './Ending';
import { usePacedSend, useRun } from './hooks';
import { Narration } from './Narration';
import styles from './Play.module.css';
import { Scoreboard } from './Scoreboard';
import { optionsFormat } from '../formats';
import { TouchBoard } from './TouchBoard';
import { KIND_NAMES } from './words';

const KEYPAD = '789456123';
const BINDINGS: [code: string, Command][] = [
  ...KEYS.flatMap((key, index): [string, Command][] => [
    [`Key${key.toUpperCase()}`, { type: 'move', key }],
    [`Numpad${KEYPAD[index]}`, { type: 'move', key }],
  ]),
  ...ACTIONS.map(({ type, letter }): [string, Command] => [`Key${letter}`, { type }]),
];

export function Play() {
  const { state, setup } = useRun((run) => run);
  const { start, newGame } = useSession();
  const send = usePacedSend();
  const isPlaying = statusOf(state) === 'playing';
  const showsFatalMoves = useSingleton(optionsFormat)?.showsFatalMoves;
  const fatal = showsFatalMoves && isPlaying ? fatalMoves(state) : undefined;
  const dealNext = () => (setup.board ? newGame() : start(setup));

  // A held key would queue moves far faster than they can be seen.
  const once = (command: Command) => (event: KeyboardEvent) => event.repeat || send(command);
  useKeys({
    ...Object.fromEntries(BINDINGS.map(([code, command]) => [code, once(command)])),
    KeyF: toggleFatalMoves,
    KeyN: isPlaying ? undefined : dealNext,
  });

  const bar = (
    <>
      <GameMenu />
      <BarTitle>Hivolts · {setup.board ? 'Your board' : KIND_NAMES[kindOf(state)]}</BarTitle>
      <Button icon={Plus} onClick={newGame}>
        New board
      </Button>
    </>
  );
  return (
    <Screen title="Hivolts" bar={bar} className={styles.room}>
      <div className={styles.play}>
        <TouchBoard state={state} fatal={fatal} onMove={(key) => send({ type: 'move', key })} />
        <Scoreboard state={state} />
        {isPlaying ? (
          <Card className={styles.panel}>
            <Controls state={state} fatal={fatal} send={send} />
          </Card>
        ) : (
          <Ending state={state} send={send} onNext={dealNext} />
        )}
      </div>
      <Narration state={state} fatal={fatal} />
    </Screen>
  );
}
