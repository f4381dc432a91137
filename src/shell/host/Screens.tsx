import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useSelector } from 'react-redux';
import { hashOf } from '../../engine/hash';
import type { Run } from '../../engine/run';
import { currentRoute, goTo, takeFromRoute, takeSeedFromRoute } from '../../platform/route';
import { freshSeed } from '../../platform/seed';
import { runBegun } from '../../store/run';
import { keepRun, slotPath } from '../../saves/slots';
import type { RootState } from '../../store/store';
import { useIsDialogOpen } from '../../ui/openDialogs';
import { toast } from '../../ui/toast';
import { usePageHidden } from '../../ui/usePageHidden';
import { attempt } from '../attempt';
import { useClockHold } from '../hooks';
import { newRun, playOnTheSide } from '../newRuns';
import { ReplayScreen } from '../replay/ReplayScreen';
import { SessionContext, type Session } from '../session';
import type { OpenGame } from './openGame';

const isRetry = (run: Run, of: Run) =>
  run.seed === of.seed && hashOf(run.setup) === hashOf(of.setup);

/** Shows the start screen, the game or its replay, and offers them the session. */
export function Screens({ opened }: { opened: OpenGame }) {
  const { game, slot, store } = opened;
  const { rules } = game;
  const hasRun = useSelector((root: RootState) => root.run !== null);
  const runsBegun = useSelector((root: RootState) => root.runsBegun);
  const [isChoosing, setChoosing] = useState(() => currentRoute().query.has('new'));
  const [watched, setWatched] = useState<Run | null>(null);

  const session = useMemo((): Session => {
    const start: Session['start'] = (setup, seed = takeSeedFromRoute() ?? freshSeed()) => {
      const current = store.getState().run;
      const run = newRun(rules, setup, seed);
      if (current && isRetry(run, current)) run.challenge = current.challenge;
      // The daily's place is kept for the daily, so that its result stays on the home screen.
      if (slot === 'daily' && !run.challenge) return void playOnTheSide(rules, () => run);
      store.dispatch(runBegun(run));
      setChoosing(false);
    };
    return {
      game,
      start,
      newGame: () => (game.Start ? setChoosing(true) : start({})),
      resume: hasRun ? () => setChoosing(false) : undefined,
      watch: () => setWatched(store.getState().run),
    };
  }, [game, rules, slot, store, hasRun]);

  const arrive = useEffectEvent(() => {
    const wantsNew = takeFromRoute('new') !== undefined;
    if (store.getState().run && !wantsNew) return;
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
        const name = await keepRun(rules, original, rules.words.headline(original.state));
        store.dispatch(runBegun(branch));
        toast(`Rewound, so this run sets no record. The original is under Saves as “${name}”.`);
      }
      setChoosing(false);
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
