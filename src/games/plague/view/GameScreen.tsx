import { useCallback, useDeferredValue, useRef, useState } from 'react';
import * as v from 'valibot';
import { GAME_WORDS } from '../../../language/games';

import { useSingleton } from '../../../saves/useStored';
import { useClockHold } from '../../../shell/hooks';
import { classes } from '../../../ui/classes';
import { Screen } from '../../../ui/layout';
import { CENTRES } from '../../../ui/map/geometry';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useBackToClose } from '../../../ui/useBackToClose';
import { useKeys } from '../../../ui/useKeys';
import { useLasting, useLastingChoice, useLastingFlag } from '../../../ui/useLasting';
import { BRANCHES } from '../data/traits';
import { optionsFormat } from '../formats';
import { creatureOf } from '../rules/creatures';
import { useAiming } from './aiming/useAiming';
import { countryIndexSchema } from './countryIndex';
import { useAnswering } from './director/useAnswering';
import { EndDialog } from './end/EndDialog';
import { LastLights } from './end/LastLights';
import { Recap } from './end/Recap';
import { useEpilogue } from './end/useEpilogue';
import styles from './GameScreen.module.css';
import { useEdition, useGame, useIsFastest } from './hooks';
import { MapArea } from './MapArea';
import { BottomBar } from './panels/BottomBar';
import { REPORTS, Reports } from './panels/Reports';
import { TopBar } from './panels/TopBar';
import { AdaptDialog } from './situation/AdaptDialog';
import { MomentCard } from './situation/MomentCard';
import { useInterruptions } from './situation/useInterruptions';
import { useRace } from './situation/useRace';
import { Tree } from './tree/Tree';
import { useMusic } from './useMusic';

export function GameScreen() {
  const origin = useGame(({ world }) => world.arrivals[0].country);
  const isOver = useGame(({ world }) => world.ending !== null);
  const hasTwists = useEdition().twists.length > 0;
  const hasPowers = useGame((state) => creatureOf(state) !== undefined);
  const isFastest = useIsFastest();
  const map = useRef<MapControls>(null);
  const [selected, setSelected] = useLasting('country', v.optional(countryIndexSchema), undefined);
  const [wanted, setWanted] = useState<string>();
  const [report, setReport] = useLastingChoice('report', REPORTS);
  const [isEvolving, setEvolving] = useLastingFlag('tree');
  const [branch, setBranch] = useLasting(
    'branch',
    v.picklist(BRANCHES.filter((one) => one !== 'power' || hasPowers)),
    'transmission',
  );
  const [result, setResult] = useLastingChoice('result', ['hidden', 'asked']);
  const epilogue = useEpilogue();
  const aimer = useAiming(map);
  const answerer = useAnswering(map, aimer);
  const race = useRace();
  const { moment, dismissMoment, offer, isOffering, closeOffer } = useInterruptions();
  // The tree shows or goes first, and what lies under it follows a moment later.
  const wasEvolving = useDeferredValue(isEvolving);
  const isCovered = wasEvolving && !aimer.aiming;

  // Loads the options, which the game's upkeep reads whether or not anything shows them.
  useSingleton(optionsFormat);
  useMusic();
  useClockHold(isEvolving);
  useBackToClose(closeTree, isEvolving);

  function showCountry(country: number) {
    setReport(undefined);
    if (aimer.aiming) return aimer.choose(country);
    setSelected(country);
    if (isEvolving) closeTree();
    map.current?.reveal(CENTRES[country]);
  }
  const showTrait = useCallback(
    (trait: string) => {
      setWanted(trait);
      setBranch('symptom');
      setEvolving(true);
    },
    [setBranch, setEvolving],
  );

  function closeTree() {
    setEvolving(false);
    setWanted(undefined);
    aimer.aimVariant();
  }
  function pressMainButton() {
    if (isEvolving) return closeTree();
    aimer.drop();
    answerer.close();
    if (!isOver) return setEvolving(true);
    epilogue.skip();
    setResult('asked');
  }
  useKeys({
    KeyE: pressMainButton,
    KeyI: isEvolving ? undefined : answerer.openNext,
    KeyC: () => setReport('countries'),
    KeyR: () => setReport('cure'),
    KeyW: hasTwists ? () => setReport('world') : undefined,
    KeyG: () => setReport('charts'),
    KeyN: () => setReport('news'),
    Escape() {
      if (isEvolving) closeTree();
      else if (aimer.aiming) aimer.stop();
      else if (answerer.intent) answerer.close();
      else setSelected(undefined);
    },
  });

  if (epilogue.isDark) return <LastLights onDone={epilogue.skip} />;
  return (
    <Screen
      title={GAME_WORDS.plague.title()}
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
            <MapArea
              ref={map}
              origin={origin}
              selected={selected}
              onSelect={setSelected}
              onOpen={setReport}
              onAdapt={offer.reopen}
              aimer={aimer}
              answerer={answerer}
              onShowTrait={showTrait}
              isCovered={isCovered}
              epilogue={epilogue}
            />
          </div>
        )}
        {(isEvolving || wasEvolving) && (
          <div hidden={!isEvolving}>
            <Tree opensOn={wanted} branch={branch} onBranch={setBranch} />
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
      {moment && <MomentCard key={moment.title.id} moment={moment} onClose={dismissMoment} />}
      {isOffering && (
        <AdaptDialog offer={offer.choices} isUnasked={offer.isUnasked} onClose={closeOffer} />
      )}
      {epilogue.isDone && result !== 'hidden' && (
        <EndDialog isUnasked={result !== 'asked'} onClose={() => setResult('hidden')} />
      )}
    </Screen>
  );
}
