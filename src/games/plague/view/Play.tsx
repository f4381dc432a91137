import { useCallback, useDeferredValue, useEffect, useRef, useState } from 'react';
import { playAmbience } from '../../../platform/sound';
import { useSingleton } from '../../../saves/useStored';
import { useClockHold } from '../../../shell/hooks';
import { classes } from '../../../ui/classes';
import { Screen } from '../../../ui/layout';
import { CENTRES } from '../../../ui/map/geometry';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useBackToClose } from '../../../ui/useBackToClose';
import { useKeys } from '../../../ui/useKeys';
import type { Branch } from '../data/traits';
import { optionsFormat } from '../formats';
import { useAiming } from './aiming/useAiming';
import { EndDialog } from './end/EndDialog';
import { Recap } from './end/Recap';
import { useEpilogue } from './end/useEpilogue';
import { useEdition, useGame, useIsFastest } from './hooks';
import { BottomBar } from './panels/BottomBar';
import { Reports, type Report } from './panels/Reports';
import { TopBar } from './panels/TopBar';
import styles from './Play.module.css';
import { AdaptDialog } from './situation/AdaptDialog';
import { MomentCard, useMoment } from './situation/MomentCard';
import { useRace } from './situation/useRace';
import { Tree } from './tree/Tree';
import { World } from './World';

export function Play() {
  const origin = useGame(({ world }) => world.arrivals[0].country);
  const isOver = useGame(({ world }) => world.ending !== null);
  const hasTwists = useEdition().twists.length > 0;
  const isFastest = useIsFastest();
  const map = useRef<MapControls>(null);
  const [selected, setSelected] = useState<number | undefined>(origin);
  const [report, setReport] = useState<Report>();
  const [isEvolving, setEvolving] = useState(false);
  const [branch, setBranch] = useState<Branch>('transmission');
  const [isResultHidden, setResultHidden] = useState(false);
  const epilogue = useEpilogue();
  const aimer = useAiming(map);
  const race = useRace();
  const offer = useGame(({ adaptations }) => adaptations.offer);
  const [putOff, setPutOff] = useState<string[]>();
  const reopenOffer = useCallback(() => setPutOff(undefined), []);
  const { moment, dismiss } = useMoment();
  const isOffering = offer.length > 0 && offer !== putOff && !isOver && !moment;
  // The tree shows or goes first, and what lies under it follows a moment later.
  const wasEvolving = useDeferredValue(isEvolving);
  const isCovered = wasEvolving && !aimer.aiming;

  // Loads the options, which the game's upkeep reads whether or not anything shows them.
  useSingleton(optionsFormat);
  useEffect(() => playAmbience(), []);
  useClockHold(isEvolving);
  useBackToClose(closeTree, isEvolving);

  function showCountry(country: number) {
    setReport(undefined);
    if (aimer.aiming) return aimer.choose(country);
    setSelected(country);
    if (isEvolving) closeTree();
    map.current?.reveal(CENTRES[country]);
  }
  function closeTree() {
    setEvolving(false);
    aimer.aimVariant();
  }
  function pressMainButton() {
    if (isEvolving) return closeTree();
    aimer.stop();
    if (!isOver) return setEvolving(true);
    epilogue.skip();
    setResultHidden(false);
  }
  useKeys({
    KeyE: pressMainButton,
    KeyC: () => setReport('world'),
    KeyR: () => setReport('cure'),
    KeyW: hasTwists ? () => setReport('situation') : undefined,
    KeyG: () => setReport('charts'),
    KeyN: () => setReport('news'),
    Escape: () => (isEvolving ? closeTree() : aimer.aiming ? aimer.stop() : setSelected(undefined)),
  });

  return (
    <Screen
      title="Plague"
      bar={<TopBar onOpen={setReport} />}
      className={classes(styles.play, isFastest && styles.fastest)}
    >
      <div className={styles.stage}>
        {epilogue.isRecapping ? (
          <Recap onDone={epilogue.skip} />
        ) : (
          <div
            className={classes(styles.world, isCovered && styles.covered)}
            aria-hidden={isCovered}
          >
            <World
              ref={map}
              origin={origin}
              selected={selected}
              onSelect={setSelected}
              onOpen={setReport}
              onAdapt={reopenOffer}
              aimer={aimer}
              isCovered={isCovered}
              epilogue={epilogue}
            />
          </div>
        )}
        {(isEvolving || wasEvolving) && (
          <div hidden={!isEvolving}>
            <Tree branch={branch} onBranch={setBranch} />
          </div>
        )}
      </div>
      <BottomBar
        race={race}
        isEvolving={isEvolving}
        onEvolve={pressMainButton}
        onOpen={setReport}
      />
      {report && (
        <Reports race={race} report={report} onReport={setReport} onChooseCountry={showCountry} />
      )}
      {moment && <MomentCard key={moment.title} moment={moment} onClose={dismiss} />}
      {isOffering && <AdaptDialog offer={offer} onClose={() => setPutOff(offer)} />}
      {epilogue.isDone && !isResultHidden && <EndDialog onClose={() => setResultHidden(true)} />}
    </Screen>
  );
}
