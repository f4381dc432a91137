import { useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useClock, useClockHold } from '../../../../shell/hooks';
import { useBackToClose } from '../../../../ui/useBackToClose';
import { useLasting } from '../../../../ui/useLasting';
import { openCrises } from '../../rules/story/crises';
import { useKnown } from '../hooks';
import { deskSchema, directiveOf, type Desk } from './desk';

/** Where a keyboard's focus goes when its button vanishes, best first. */
const NEXT_STOPS = ['crisis', 'give', 'guide', 'orders'].map((stop) => `[data-stop=${stop}]`);

function focusNextStop() {
  const stop = NEXT_STOPS.map((stop) => document.querySelector<HTMLElement>(stop)).find(Boolean);
  (stop?.querySelector('button') ?? stop)?.focus({ preventScroll: true });
}

/** A real pause, so that the speed buttons show it and can end it. */
function usePauseWhile(isWanted: boolean) {
  const { paused, setPaused } = useClock();
  const isOurs = useRef(false);
  const follow = useEffectEvent(() => {
    if (isWanted ? paused : !isOurs.current) return;
    isOurs.current = isWanted;
    setPaused(isWanted);
  });
  useEffect(() => {
    if (!paused) isOurs.current = false;
  }, [paused]);
  useEffect(() => follow(), [isWanted]);
}

/** The desk, and the way to change it.  */
export function useDesk() {
  const [desk, setDesk] = useLasting('desk', deskSchema, { above: 0 });
  const crisis = useKnown((known) =>
    known.ending ? undefined : openCrises(known).find(({ id }) => id === desk.crisis),
  );
  const isDrafting = directiveOf(desk) !== undefined;
  usePauseWhile(isDrafting);
  useClockHold(crisis !== undefined);

  function changeDesk(change: Partial<Desk>) {
    const isByKeyboard = document.activeElement?.matches(':focus-visible');
    flushSync(() => setDesk({ ...desk, crisis: undefined, ...change }));
    if (isByKeyboard && document.activeElement === document.body) focusNextStop();
  }
  /** One step out: from a crisis, then a draft, then a country. */
  const stepBack = () =>
    changeDesk(crisis ? {} : isDrafting ? { draft: undefined } : { country: undefined });
  useBackToClose(stepBack, crisis !== undefined);
  return { desk, crisis, isDrafting, changeDesk, stepBack };
}
