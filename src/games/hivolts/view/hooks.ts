import { useEffect, useRef } from 'react';
import { playSound, type Cue } from '../../../platform/sound';
import { gameHooks } from '../../../shell/hooks';
import { usePrefersStillness } from '../../../ui/useMedia';
import { statusOf } from '../rules/result';
import type { Command, State } from '../rules/schemas';
import { wordedRules } from '../words';

export const { useRun, useLiveRun, useSend } = gameHooks(wordedRules);

/** The player's glide and then the mhos', as in Board.module.css. */
const TURN_MS = 260;

function cueFor({ type }: Command, { position }: State): Cue {
  if (type === 'jump') return 'pop';
  const sparks = position.zapped.length > 0 || position.fate === 'touchedFence';
  return type === 'move' && sparks ? 'zap' : 'tap';
}

/** Plays commands one animation apart, so that quick keys are all played and all seen. */
export function usePacedSend() {
  const send = useSend();
  const live = useLiveRun();
  const pause = usePrefersStillness() ? 0 : TURN_MS;
  const waiting = useRef<Command[]>([]);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function playNext() {
    timer.current = undefined;
    const command = waiting.current.shift();
    if (!command) return;
    const isMove = command.type === 'move' || command.type === 'jump';
    if (isMove && statusOf(live.get().state) !== 'playing') return playNext();
    if (send(command)) playSound(cueFor(command, live.get().state));
    timer.current = setTimeout(playNext, pause);
  }

  return (command: Command) => {
    waiting.current.push(command);
    if (timer.current === undefined) playNext();
  };
}
