import { useEffect, useMemo, useState } from 'react';
import { Provider, useSelector } from 'react-redux';
import { parse } from '../engine/parse';
import { isOver, marksOf, startRun } from '../engine/run';
import { takeSeedFromRoute } from '../platform/route';
import { freshSeed } from '../platform/seed';
import { playSound } from '../platform/sound';
import { loadAutosave, startAutosave } from '../store/autosave';
import { clockHeld } from '../store/clock';
import { runBegun } from '../store/run';
import { createGameStore, type GameStore, type RootState } from '../store/store';
import { useIsDialogOpen } from '../ui/openDialogs';
import { usePageHidden } from '../ui/usePageHidden';
import type { Game } from './game';
import { useClockHold } from './hooks';
import { SessionContext, type Session } from './session';

/** Gives a game its store, its clock and its saves. */
export function GameHost({ game }: { game: Game }) {
  const [store, setStore] = useState<GameStore>();
  useEffect(() => {
    void loadAutosave(game.rules).then((run) =>
      setStore(createGameStore(game.rules, run ?? null, game.tickMs)),
    );
  }, [game]);
  return (
    store && (
      <Provider store={store}>
        <Screens game={game} store={store} />
      </Provider>
    )
  );
}

function Screens({ game, store }: { game: Game; store: GameStore }) {
  const hasRun = useSelector((root: RootState) => root.run !== null);
  const [isChoosing, setChoosing] = useState(false);
  const [runsBegun, setRunsBegun] = useState(0);

  const session = useMemo((): Session => {
    const start: Session['start'] = (setup, seed = takeSeedFromRoute() ?? freshSeed()) => {
      const { rules } = game;
      store.dispatch(runBegun(startRun(rules, seed, parse(rules.schemas.setup, setup, 'setup'))));
      setRunsBegun((count) => count + 1);
      setChoosing(false);
    };
    return {
      game,
      start,
      newGame: () => (game.Start ? setChoosing(true) : start({})),
      resume: hasRun ? () => setChoosing(false) : undefined,
    };
  }, [game, store, hasRun]);

  const isDialogOpen = useIsDialogOpen();
  const isHidden = usePageHidden();
  useClockHold(isChoosing || isDialogOpen || isHidden);
  useEffect(() => startAutosave(game.rules, store, game.isHeavy), [game, store]);
  useEffect(() => watchForEnding(game, store), [game, store]);
  useEffect(() => {
    if (!game.Start && !store.getState().run) session.start({});
  }, [game, store, session]);
  useEffect(() => stopClockOnLeaving(store), [store]);

  return (
    <SessionContext value={session}>
      {hasRun && !isChoosing ? <game.Play key={runsBegun} /> : game.Start && <game.Start />}
    </SessionContext>
  );
}

function watchForEnding({ rules, onFinish }: Game, store: GameStore) {
  let before = store.getState().run;
  return store.subscribe(() => {
    const { run } = store.getState();
    const wasPlaying = before && before.seed === run?.seed && !isOver(rules, before);
    before = run;
    if (!run || !wasPlaying || !isOver(rules, run)) return;
    playSound(rules.summary(run.state).status === 'won' ? 'win' : 'lose');
    onFinish?.(run, marksOf(rules, run));
  });
}

const stopClockOnLeaving = (store: GameStore) => () => void store.dispatch(clockHeld());
