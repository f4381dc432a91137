import { LayoutGrid, Pencil, RotateCcw } from 'lucide-react';
import { useMemo } from 'react';
import { GameMenu } from '../../../../shell/GameMenu';
import { useSession } from '../../../../shell/session';
import { Button, IconButton } from '../../../../ui/Button';
import { BarTitle, Card, Screen } from '../../../../ui/layout';
import { levelOf } from '../../rules/levels';
import { Legend } from '../Legend';
import { startScreen } from '../library';
import { useStanding } from './useStanding';
import { Dish } from './Dish';
import { Ending } from './Ending';
import { useRun } from './hooks';
import styles from './Play.module.css';
import { Progress } from './Progress';

export function Play() {
  const setup = useRun((run) => run.setup);
  const seed = useRun((run) => run.seed);
  const { start, newGame } = useSession();
  const level = useMemo(() => levelOf(setup), [setup]);
  const standing = useStanding(level);
  const tip = level.tip ?? 'Tap to fire, or drag to aim. Arrows and Space work too.';

  function leave() {
    startScreen.set(setup.isDraft ? 'designer' : 'levels');
    newGame();
  }

  const bar = (
    <>
      <GameMenu />
      <BarTitle>{level.name}</BarTitle>
      <IconButton icon={RotateCcw} label="Start over" onClick={() => start(setup, seed)} />
      <Button icon={setup.isDraft ? Pencil : LayoutGrid} onClick={leave}>
        {setup.isDraft ? 'Designer' : 'Levels'}
      </Button>
    </>
  );
  return (
    <Screen title="Bubbles" bar={bar} className={styles.room}>
      <div className={styles.play}>
        <Progress {...standing} />
        <Dish ending={<Ending level={level} par={standing.par} onLeave={leave} />} />
        <Card className={styles.notes}>
          <p>{setup.solution ? 'The solver is playing.' : tip}</p>
          <Legend />
        </Card>
      </div>
    </Screen>
  );
}
