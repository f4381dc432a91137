import { Fragment, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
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
import { Briefing } from '../lessons/Briefing';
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
  /** The start screen was arrived at, or was opened over a run, to which Back then leads and whose choices it may be `like`. */
  const [choosing, setChoosing] = useLasting(
    'choosing',
    v.optional(v.picklist(['arrived', 'opened', 'like'])),
    () => (proposed || currentRoute().query.has('new') ? 'arrived' : undefined),
  );
  const isChoosing = choosing !== undefined;
  useBackToClose(() => setChoosing(undefined), isChoosing && choosing !== 'arrived' && hasRun);
  const [isWatching, setWatching] = useLastingFlag('replay');
  const watched = useSelector((root: RootState) => (isWatching ? root.run : null));
  useBackToClose(() => setWatching(false), isWatching);

  const [shown, setShown] = useState<Run>();
  useBackToClose(() => setShown(undefined), shown !== undefined);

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
      show: setShown,
      newGameLikeThis: () => setChoosing('like'),
      like: choosing === 'like' ? store.getState().run?.setup : undefined,
      branchTo: (branch) =>
        void attempt(async () => {
          const { run } = store.getState();
          if (run && branch !== run) {
            await keepOriginal(rules, run);
            store.dispatch(runBegun(branch));
          }
          setChoosing(undefined);
          setWatching(false);
        }),
    };
  }, [game, rules, slot, store, hasRun, choosing, proposed, setProposed, setChoosing, setWatching]);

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
  useClockHold(isChoosing || watched !== null || shown !== undefined || isDialogOpen || isHidden);
  const isTicking = useSelector(
    ({ run, clock }: RootState) =>
      Boolean(rules.tick && run && !isOver(rules, run)) && isRunning(clock),
  );
  useWakeLock(isTicking);

  if (shown) {
    function takeOver(branch: Run) {
      setShown(undefined);
      session.branchTo(branch);
    }
    return (
      <ReplayScreen
        game={game}
        run={shown}
        onBranch={takeOver}
        onClose={() => setShown(undefined)}
      />
    );
  }
  if (watched) {
    return (
      <ReplayScreen
        game={game}
        run={watched}
        onBranch={session.branchTo}
        onClose={() => setWatching(false)}
      />
    );
  }
  return (
    <SessionContext value={session}>
      {hasRun && !isChoosing ? (
        <Fragment key={runsBegun}>
          <game.GameScreen />
          <Briefing />
        </Fragment>
      ) : (
        game.Start && <game.Start />
      )}
    </SessionContext>
  );
}
