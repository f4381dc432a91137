import { ArrowUp, CircleDot, Lightbulb, RotateCcw, Shuffle, Undo2, X } from 'lucide-react';
import { updateSingleton } from '../../../saves/items';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Switch } from '../../../ui/fields';
import { COMMON } from '../../../ui/words';
import { KEYS, MOVES, type Key } from '../data/moves';
import { optionsFormat } from '../formats';
import type { Command, State } from '../rules/schemas';
import styles from './Controls.module.css';
import { hintText } from './narrate';
import { CONTROLS, MOVE_NAMES } from './words';

export const ACTIONS = [
  { type: 'jump', label: CONTROLS.jump, letter: 'J', icon: Shuffle },
  { type: 'undo', label: COMMON.undo, letter: 'U', icon: Undo2 },
  { type: 'hint', label: CONTROLS.hint, letter: 'H', icon: Lightbulb },
  { type: 'restart', label: CONTROLS.restart, letter: 'R', icon: RotateCcw },
] as const;

export const toggleFatalMoves = () =>
  void updateSingleton(optionsFormat, (old) => ({ showsFatalMoves: !old.showsFatalMoves }));

interface Props {
  state: State;
  fatal?: Key[];
  send: (command: Command) => void;
}

export function Controls({ state, fatal, send }: Props) {
  return (
    <div className={styles.controls}>
      <p className={classes(styles.advice, state.hint !== null && styles.hinted)}>
        {hintText(state) ?? CONTROLS.keepFenceBetween()}
      </p>
      <div role="group" aria-label={CONTROLS.move()} className={styles.pad} dir="ltr">
        {KEYS.map((key) => {
          const { dx, dy } = MOVES[key];
          const name = MOVE_NAMES[key]();
          const isFatal = fatal?.includes(key);
          return (
            <Button
              key={key}
              aria-label={isFatal ? CONTROLS.fatal({ name }) : name}
              aria-keyshortcuts={key}
              className={classes(isFatal && styles.fatal, state.hint === key && styles.hinted)}
              onClick={() => send({ type: 'move', key })}
            >
              {key === 's' ? (
                <CircleDot />
              ) : (
                <ArrowUp style={{ rotate: `${Math.atan2(dx, -dy)}rad` }} />
              )}
              <small aria-hidden>{key.toUpperCase()}</small>
              {isFatal && <X size={14} className={styles.cross} />}
            </Button>
          );
        })}
      </div>
      <div className={styles.actions}>
        {ACTIONS.map(({ type, label, letter, icon }) => (
          <Button key={type} icon={icon} aria-keyshortcuts={letter} onClick={() => send({ type })}>
            {label()}
          </Button>
        ))}
      </div>
      <div className={styles.option}>
        <Switch
          label={CONTROLS.showFatalMoves()}
          checked={Boolean(fatal)}
          onChange={toggleFatalMoves}
        />
      </div>
    </div>
  );
}
