import { useEffect, useEffectEvent } from 'react';
import { useClock, useClockHold } from '../../../../shell/hooks';
import { commandsOf, turnOf } from '../../bots/duel';
import { otherSeat, STRENGTHS } from '../../data/duel';
import { seatsToMove, type Duel } from '../../rules/duel/rounds';
import { useKnown, useLiveRun, useSend } from '../hooks';

/**
 * Takes the computer's turn once the player has none, and plays the month once both have committed.
 * The month is played at once, and then shown to each seat from the charts.
 */
export function useMonths() {
  const run = useLiveRun();
  const send = useSend();
  const { step } = useClock();
  const toMove = useKnown((known) => seatsToMove(known).join());
  useClockHold();

  const goOn = useEffectEvent(() => {
    const now = () => run.get().state as Duel;
    const { seat, against } = now().duel;
    const strength = STRENGTHS.find((it) => it === against);
    const other = otherSeat(seat);
    if (strength && seatsToMove(now()).join() === other)
      for (const command of commandsOf(other, turnOf(other, strength), run.get().seed, now))
        send(command);
    while (!now().ending && seatsToMove(now()).length === 0) step();
  });
  useEffect(() => goOn(), [toMove]);
}
