import { useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useSelector } from 'react-redux';
import * as v from 'valibot';
import { isOver, isRetry, type Run } from '../../engine/run';
import { currentRoute, goTo, takeFromRoute, takeSeedFromRoute } from '../../platform/route';
import { freshSeed } from '../../platform/seed';
import { isDuelSlot, isUntouched, slotPath } from '../../saves/slots';
import { isRunning, pauseChosen } from '../../store/clock';
import { runBegun } from '../../store/run';
import type { RootState } from '../../store/store';
import { useIsDialogOpen } from '../../ui/openDialogs';
import { useBackToClose } from '../../ui/useBackToClose';
import { useLasting, useLastingFlag } from '../../ui/useLasting';
import { usePageHidden } from '../../ui/usePageHidden';
import { useWakeLock } from '../../ui/useWakeLock';
import { attempt } from '../attempt';
import { useClockHold } from '../hooks';
import {
  isWorthKeeping,
  keepAndTell,
  keepOriginal,
  newRun,
  playOnTheSide,
  proposal,
} from '../newRuns';
import { ReplayScreen } from '../replay/ReplayScreen';
import { SessionContext, type Session } from '../session';
import type { OpenGame } from './openGame';

/** Shows the start screen, the game or its replay, and offers them the session. */
export function Screens({ opened }: { opened: OpenGame }) {
  const { game, slot, store } = opened;
  const { rules } = game;
  const hasRun = useSelector((root: RootState) => root.run !== null);
  const runsBegun = useSelector((root: RootState) => root.runsBegun);
  const [proposed, setProposed] = useLasting('proposed', v.unknown(), () =>
    slot === 'side' && proposal.get()?.game === rules.id ? proposal.get()?.setup : undefined,
  );
  /** The start screen was arrived at, or was opened over a run, to which Back then leads. */
  const [choosing, setChoosing] = useLasting(
    'choosing',
    v.optional(v.picklist(['arrived', 'opened'])),
    () => (proposed || currentRoute().query.has('new') ? 'arrived' : undefined),
  );
  const isChoosing = choosing !== undefined;
  useBackToClose(() => setChoosing(undefined), choosing === 'opened' && hasRun);
  const [isWatching, setWatching] = useLastingFlag('replay');
  const watched = useSelector((root: RootState) => (isWatching ? root.run : null));
  useBackToClose(() => setWatching(false), isWatching);

  const session = useMemo((): Session => {
    const start: Session['start'] = (setup, seed = takeSeedFromRoute() ?? freshSeed()) => {
      const current = store.getState().run;
      const run = newRun(rules, setup, seed);
      if (current && isRetry(run, current)) run.challenge = current.challenge;
      // The daily's place is kept for the daily, so that its result stays on the home screen. So is a duel's.
      if (isDuelSlot(slot) || (slot === 'daily' && !run.challenge))
        return void playOnTheSide(rules, () => run);
      if (current && (proposed ? !isUntouched(current) : isWorthKeeping(game, current, run)))
        void keepAndTell(rules, current);
      store.dispatch(runBegun(run));
      store.dispatch(pauseChosen(false));
      setProposed(undefined);
      setChoosing(undefined);
    };
    return {
      game,
      start,
      proposed,
      newGame: () => (game.Start ? setChoosing('opened') : start({})),
      resume: hasRun ? () => setChoosing(undefined) : undefined,
      watch: () => setWatching(true),
    };
  }, [game, rules, slot, store, hasRun, proposed, setProposed, setChoosing, setWatching]);

  const arrive = useEffectEvent(() => {
    const wantsNew = takeFromRoute('new') !== undefined;
    proposal.set(undefined);
    if (proposed || (store.getState().run && !wantsNew)) return;
    if (slot === 'side' || isDuelSlot(slot)) goTo(slotPath(rules.id, 'own'));
    else if (!game.Start) session.start({});
  });
  // Before the first paint, or a quick first move could be played before autosave is listening.
  useLayoutEffect(() => {
    const detach = opened.attach();
    arrive();
    return detach;
  }, [opened]);

  const isDialogOpen = useIsDialogOpen();
  const isHidden = usePageHidden();
  useClockHold(isChoosing || watched !== null || isDialogOpen || isHidden);
  const isTicking = useSelector(
    ({ run, clock }: RootState) =>
      Boolean(rules.tick && run && !isOver(rules, run)) && isRunning(clock),
  );
  useWakeLock(isTicking);

  const rewind = (original: Run, branch: Run) =>
    attempt(async () => {
      if (branch !== original) {
        await keepOriginal(rules, original);
        store.dispatch(runBegun(branch));
      }
      setChoosing(undefined);
      setWatching(false);
    });

  if (watched) {
    return (
      <ReplayScreen
        game={game}
        run={watched}
        onBranch={(branch) => void rewind(watched, branch)}
        onClose={() => setWatching(false)}
      />
    );
  }
  return (
    <SessionContext value={session}>
      {hasRun && !isChoosing ? <game.GameScreen key={runsBegun} /> : game.Start && <game.Start />}
    </SessionContext>
  );
}
