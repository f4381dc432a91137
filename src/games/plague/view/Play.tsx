import { useDeferredValue, useEffect, useRef, useState } from 'react';
import { playAmbience } from '../../../platform/sound';
import { useSingleton } from '../../../saves/useStored';
import { classes } from '../../../ui/classes';
import { Screen } from '../../../ui/layout';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useBackToClose } from '../../../ui/useBackToClose';
import { useKeys } from '../../../ui/useKeys';
import type { Branch } from '../data/traits';
import { optionsFormat } from '../formats';
import { EndDialog } from './end/EndDialog';
import { useEpilogue } from './end/useEpilogue';
import { useGame } from './hooks';
import { CENTRES } from '../../../ui/map/geometry';
import { BottomBar } from './panels/BottomBar';
import { Reports, type Report } from './panels/Reports';
import { TopBar } from './panels/TopBar';
import styles from './Play.module.css';
import { Tree } from './tree/Tree';
import { World } from './World';

export function Play() {
  const origin = useGame(({ world }) => world.arrivals[0].country);
  const isOver = useGame(({ world }) => world.ending !== null);
  const map = useRef<MapControls>(null);
  const [selected, setSelected] = useState<number | undefined>(origin);
  const [report, setReport] = useState<Report>();
  const [isEvolving, setEvolving] = useState(false);
  const [branch, setBranch] = useState<Branch>('transmission');
  const [isResultHidden, setResultHidden] = useState(false);
  const epilogue = useEpilogue();
  // The tree shows first, and what lies under it is put out of reach a moment later.
  const isCovered = useDeferredValue(isEvolving) && isEvolving;

  // Loads the options, which the game's upkeep reads whether or not anything shows them.
  useSingleton(optionsFormat);
  useEffect(() => playAmbience(), []);
  useBackToClose(() => setEvolving(false), isEvolving);

  function showCountry(country: number) {
    setSelected(country);
    setReport(undefined);
    setEvolving(false);
    map.current?.reveal(CENTRES[country]);
  }
  function pressMainButton() {
    if (!isOver) return setEvolving(!isEvolving);
    epilogue.skip();
    setResultHidden(false);
  }
  useKeys({
    KeyE: pressMainButton,
    KeyC: () => setReport('world'),
    KeyR: () => setReport('cure'),
    KeyG: () => setReport('charts'),
    KeyN: () => setReport('news'),
    Escape: () => (isEvolving ? setEvolving(false) : setSelected(undefined)),
  });

  return (
    <Screen title="Plague" bar={<TopBar onOpen={setReport} />} className={styles.play}>
      <div className={styles.stage}>
        <div className={classes(styles.world, isCovered && styles.covered)} aria-hidden={isCovered}>
          <World
            ref={map}
            origin={origin}
            selected={selected}
            onSelect={setSelected}
            epilogue={epilogue}
          />
        </div>
        {isEvolving && <Tree branch={branch} onBranch={setBranch} />}
      </div>
      <BottomBar isEvolving={isEvolving} onEvolve={pressMainButton} onOpen={setReport} />
      {report && <Reports report={report} onReport={setReport} onChooseCountry={showCountry} />}
      {epilogue.isDone && !isResultHidden && <EndDialog onClose={() => setResultHidden(true)} />}
    </Screen>
  );
}
