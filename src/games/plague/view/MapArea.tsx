import { memo, useCallback, type Ref } from 'react';
import { SkipToEnd } from '../../../shell/SkipToEnd';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { CENTRES } from '../../../ui/map/geometry';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useMedia } from '../../../ui/useMedia';
import { editionOf } from '../data/editions';
import { PlayAim } from './aiming/PlayAim';
import { PlayBar } from './aiming/PlayBar';
import type { Aimer } from './aiming/useAiming';
import { VariantAim } from './aiming/VariantAim';
import { AnswerTray } from './director/AnswerTray';
import { DirectorPanel } from './director/DirectorPanel';
import type { Answerer } from './director/useAnswering';
import type { Epilogue } from './end/useEpilogue';
import { useHurry } from './end/useHurry';
import styles from './GameScreen.module.css';
import { useGame } from './hooks';
import { PlagueMap } from './map/PlagueMap';
import { CountryCard } from './panels/CountryCard';
import { Guide } from './panels/Guide';
import { NewsList } from './panels/NewsList';
import { Sheet } from './panels/Sheet';
import { Chips } from './situation/Chips';
import { MAP_AREA } from './words';

const HEADLINES_BESIDE_CARD = 12;

interface Props {
  origin: number;
  selected: number | undefined;
  onSelect: (country: number | undefined) => void;
  onOpen: (panel: 'world') => void;
  onAdapt: () => void;
  aimer: Aimer;
  answerer: Answerer;
  onShowTrait: (trait: string) => void;
  /** The tree is open over it, so its keys rest. */
  isCovered: boolean;
  epilogue: Epilogue;
  ref: Ref<MapControls>;
}

/** The map and its cards, which float on it in landscape and sit under it in portrait. A phone has a sheet. */
export const MapArea = memo(function MapArea(props: Props) {
  const {
    origin,
    selected,
    onSelect,
    onOpen,
    onAdapt,
    onShowTrait,
    aimer,
    answerer,
    isCovered,
    epilogue,
    ref,
  } = props;
  const { aiming } = aimer;
  const { intent } = answerer;
  const directorId = useGame(({ director, cure, world }) =>
    cure.start && !world.ending ? director.id : null,
  );
  const isPortrait = useMedia('(orientation: portrait)');
  const isPhone = useMedia('(max-width: 600px), (max-height: 520px)');
  const hasPlays = useGame((state) => Boolean(editionOf(state).plays) && !state.world.ending);
  const isHurrying = useHurry();
  const closeCard = useCallback(() => onSelect(undefined), [onSelect]);
  const guide = (
    <Guide
      hasLookedAround={selected !== undefined && selected !== origin}
      isHidden={aiming !== undefined || (intent !== undefined && (isPhone || isPortrait))}
    />
  );
  const aim =
    aiming &&
    (aiming.what === 'variant' ? (
      <VariantAim {...{ aimer, aiming }} />
    ) : (
      <PlayAim key={aiming.what} play={aiming.what} {...{ aimer, aiming }} />
    ));
  const tray = intent && (
    <AnswerTray
      key={intent.id}
      intent={intent}
      onClose={answerer.close}
      onEvolved={aimer.aimVariant}
    />
  );
  const director = directorId && !isHurrying && (
    <DirectorPanel id={directorId} {...{ answerer, onShowTrait }} />
  );
  const isBelow = isPortrait && !isPhone;
  const tap = (country: number | undefined) =>
    aiming ? country !== undefined && aimer.touch(country) : onSelect(country);
  return (
    <>
      <PlagueMap
        ref={ref}
        opensOn={CENTRES[origin]}
        selected={(aiming ?? intent)?.country ?? selected}
        answerer={directorId && !aiming ? answerer : undefined}
        aiming={aiming}
        onSelect={tap}
        cured={epilogue.cured}
      >
        {hasPlays && !(isPhone && aiming) && <Chips onOpen={onOpen} onAdapt={onAdapt} />}
        {hasPlays && !isCovered && !intent && aiming?.what !== 'variant' && (
          <PlayBar aimer={aimer} />
        )}
        {!isBelow &&
          !aiming &&
          !(isPhone && (intent || (!isPortrait && selected !== undefined))) &&
          director}
        {!isPortrait &&
          (aim ||
            tray ||
            (selected !== undefined &&
              (isPhone ? (
                <Sheet country={selected} />
              ) : (
                <CountryCard country={selected} onClose={closeCard} />
              ))))}
        {(!isPortrait || isPhone) && guide}
        {isHurrying && (
          <Card role="status" className={styles.epilogue}>
            <span>{MAP_AREA.noLaboratoryLeft()}</span>
            <SkipToEnd />
          </Card>
        )}
        {epilogue.isDeploying && (
          <Card role="status" className={styles.epilogue}>
            <span>{MAP_AREA.cureReadyWay()}</span>
            <Button onClick={epilogue.skip}>{MAP_AREA.skip()}</Button>
          </Card>
        )}
      </PlagueMap>
      {isPortrait &&
        isPhone &&
        (aim ? (
          <div className={styles.aim}>{aim}</div>
        ) : tray ? (
          <div className={styles.tray}>{tray}</div>
        ) : (
          <Sheet country={selected ?? origin} />
        ))}
      {isBelow && (
        <div className={styles.below}>
          {guide}
          <div className={styles.cards}>
            {director || (
              <Card aria-label={MAP_AREA.latestNews()} tabIndex={0}>
                <NewsList most={HEADLINES_BESIDE_CARD} />
              </Card>
            )}
            {aim || tray || <CountryCard country={selected ?? origin} />}
          </div>
        </div>
      )}
    </>
  );
});
