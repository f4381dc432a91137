import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useSelector } from 'react-redux';
import type { Run } from '../../engine/run';
import { currentRoute, goTo, takeFromRoute, takeSeedFromRoute } from '../../platform/route';
import { freshSeed } from '../../platform/seed';
import { pauseChosen } from '../../store/clock';
import { runBegun } from '../../store/run';
import { isUntouched, keepReplaced, slotPath } from '../../saves/slots';
import type { RootState } from '../../store/store';
import { useIsDialogOpen } from '../../ui/openDialogs';
import { toast } from '../../ui/toast';
import { useBackToClose } from '../../ui/useBackToClose';
import { usePageHidden } from '../../ui/usePageHidden';
import { attempt } from '../attempt';
import { useClockHold } from '../hooks';
import { isRetry, isWorthKeeping, keepAndTell, newRun, playOnTheSide, proposal } from '../newRuns';
import { ReplayScreen } from '../replay/ReplayScreen';
import { SessionContext, type Session } from '../session';
import type { OpenGame } from './openGame';

/** Shows the start screen, the game or its replay, and offers them the session. */
export function Screens({ opened }: { opened: OpenGame }) {
  const { game, slot, store } = opened;
  const { rules } = game;
  const hasRun = useSelector((root: RootState) => root.run !== null);
  const runsBegun = useSelector((root: RootState) => root.runsBegun);
  const [proposed, setProposed] = useState(() =>
    slot === 'side' && proposal.get()?.game === rules.id ? proposal.get()?.setup : undefined,
  );
  /** The start screen was arrived at, or was opened over a run, to which Back then leads. */
  const [choosing, setChoosing] = useState<'arrived' | 'opened' | undefined>(() =>
    proposed || currentRoute().query.has('new') ? 'arrived' : undefined,
  );
  const isChoosing = choosing !== undefined;
  useBackToClose(() => setChoosing(undefined), choosing === 'opened' && hasRun);
  const [watched, setWatched] = useState<Run | null>(null);
  useBackToClose(() => setWatched(null), watched !== null);

  const session = useMemo((): Session => {
    const start: Session['start'] = (setup, seed = takeSeedFromRoute() ?? freshSeed()) => {
      const current = store.getState().run;
      const run = newRun(rules, setup, seed);
      if (current && isRetry(run, current)) run.challenge = current.challenge;
      // The daily's place is kept for the daily, so that its result stays on the home screen.
      if (slot === 'daily' && !run.challenge) return void playOnTheSide(rules, () => run);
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
      watch: () => setWatched(store.getState().run),
    };
  }, [game, rules, slot, store, hasRun, proposed]);

  const arrive = useEffectEvent(() => {
    const wantsNew = takeFromRoute('new') !== undefined;
    proposal.set(undefined);
    if (proposed || (store.getState().run && !wantsNew)) return;
    if (slot === 'side') goTo(slotPath(rules.id, 'own'));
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

  const rewind = (original: Run, branch: Run) =>
    attempt(async () => {
      if (branch !== original) {
        const name = await keepReplaced(rules, original);
        store.dispatch(runBegun(branch));
        toast(`Rewound, so this run sets no record. The original is under Saves as “${name}”.`);
      }
      setChoosing(undefined);
      setWatched(null);
    });

  if (watched) {
    return (
      <ReplayScreen
        game={game}
        run={watched}
        onBranch={(branch) => void rewind(watched, branch)}
        onClose={() => setWatched(null)}
      />
    );
  }
  return (
    <SessionContext value={session}>
      {hasRun && !isChoosing ? <game.Play key={runsBegun} /> : game.Start && <game.Start />}
    </SessionContext>
  );
}
