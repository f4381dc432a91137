import { useEffect, useRef } from 'react';
import { playSound } from '../../../../platform/sound';
import { gameHooks, useClockHold } from '../../../../shell/hooks';
import { useIsDialogOpen } from '../../../../ui/openDialogs';
import { usePageHidden } from '../../../../ui/usePageHidden';
import { TICKS_PER_SECOND } from '../../data/balance';
import { LONGEST_AIM_TICKS } from '../../rules/schemas';
import { statusOf } from '../../rules/score';
import { wordedRules } from '../../words';

export const { useRun, useGame, useLiveRun, useSend } = gameHooks(wordedRules);

/** Rests the clock between untimed shots, and gives a way to fire that accounts for the rest. */
export function useFire() {
  const send = useSend();
  const live = useLiveRun();
  const isResting = useGame(({ flying, timeLimit }) => flying.length === 0 && timeLimit === 'off');
  const isDialogOpen = useIsDialogOpen();
  const isHidden = usePageHidden();
  const isAiming = isResting && !isDialogOpen && !isHidden;
  useClockHold(isResting);

  const stopwatch = useRef<{ ms: number; since?: number }>({ ms: 0 });
  useEffect(() => {
    const now = performance.now();
    const { ms, since = now } = stopwatch.current;
    stopwatch.current = { ms: ms + now - since, since: isAiming ? now : undefined };
  }, [isAiming]);

  return (angle: number) => {
    if (statusOf(live.get().state) !== 'playing') return;
    const now = performance.now();
    const { ms, since = now } = stopwatch.current;
    const ticks = Math.round(((ms + now - since) / 1000) * TICKS_PER_SECOND);
    stopwatch.current = { ms: 0 };
    if (send({ type: 'fire', angle, aimTicks: Math.min(ticks, LONGEST_AIM_TICKS) }))
      playSound('tap');
  };
}
