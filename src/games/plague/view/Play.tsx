import { useEffect, useRef, useState } from 'react';
import { playAmbience } from '../../../platform/sound';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Card, Screen } from '../../../ui/layout';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useKeys } from '../../../ui/useKeys';
import { useIsPhone, useMedia } from '../../../ui/useMedia';
import type { Branch } from '../data/traits/trait';
import { EndDialog } from './end/EndDialog';
import { useEpilogue } from './end/useEpilogue';
import { useGame } from './hooks';
import { CENTRES } from './map/geometry';
import { PlagueMap } from './map/PlagueMap';
import { BottomBar } from './panels/BottomBar';
import { CountryCard } from './panels/CountryCard';
import { Guide } from './panels/Guide';
import { NewsList } from './panels/NewsList';
import { Reports, type Report } from './panels/Reports';
import { TopBar } from './panels/TopBar';
import styles from './Play.module.css';
import { Tree } from './tree/Tree';

const HEADLINES_BESIDE_CARD = 12;

export function Play() {
  const origin = useGame(({ world }) => world.arrivals[0].country);
  const isOver = useGame(({ world }) => world.ending !== null);
  const isPortrait = useMedia('(orientation: portrait)');
  const hasRoomForNews = !useIsPhone();
  const map = useRef<MapControls>(null);
  const [selected, setSelected] = useState<number | undefined>(origin);
  const [report, setReport] = useState<Report>();
  const [isEvolving, setEvolving] = useState(false);
  const [branch, setBranch] = useState<Branch>('transmission');
  const [isResultHidden, setResultHidden] = useState(false);
  const epilogue = useEpilogue();

  useEffect(() => playAmbience(), []);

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

  const guide = <Guide hasLookedAround={selected !== undefined && selected !== origin} />;
  return (
    <Screen
      title="Plague"
      bar={<TopBar onOpenNews={() => setReport('news')} />}
      className={styles.play}
    >
      <div className={styles.stage}>
        <div className={classes(styles.world, isEvolving && styles.covered)}>
          <PlagueMap
            ref={map}
            opensOn={CENTRES[origin]}
            selected={selected}
            onSelect={setSelected}
            cured={epilogue.cured}
          >
            {!isPortrait && selected !== undefined && (
              <CountryCard country={selected} onClose={() => setSelected(undefined)} />
            )}
            {!isPortrait && guide}
            {epilogue.isDeploying && (
              <Card role="status" className={styles.epilogue}>
                The cure is ready, and on its way to everyone left.
                <Button onClick={epilogue.skip}>Skip</Button>
              </Card>
            )}
          </PlagueMap>
          {isPortrait && (
            <div className={styles.below}>
              {guide}
              <div className={styles.cards}>
                <CountryCard country={selected ?? origin} />
                {hasRoomForNews && (
                  <Card aria-label="Latest news" tabIndex={0}>
                    <NewsList most={HEADLINES_BESIDE_CARD} />
                  </Card>
                )}
              </div>
            </div>
          )}
        </div>
        {isEvolving && <Tree branch={branch} onBranch={setBranch} />}
      </div>
      <BottomBar isEvolving={isEvolving} onEvolve={pressMainButton} onOpen={setReport} />
      {report && <Reports report={report} onReport={setReport} onChooseCountry={showCountry} />}
      {epilogue.isDone && !isResultHidden && <EndDialog onClose={() => setResultHidden(true)} />}
    </Screen>
  );
}
