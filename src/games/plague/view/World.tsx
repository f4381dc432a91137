import { memo, type Ref } from 'react';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useIsPhone, useMedia } from '../../../ui/useMedia';
import type { Epilogue } from './end/useEpilogue';
import { CENTRES } from '../../../ui/map/geometry';
import { PlagueMap } from './map/PlagueMap';
import { CountryCard } from './panels/CountryCard';
import { Guide } from './panels/Guide';
import { NewsList } from './panels/NewsList';
import styles from './Play.module.css';

const HEADLINES_BESIDE_CARD = 12;

interface Props {
  origin: number;
  selected: number | undefined;
  onSelect: (country: number | undefined) => void;
  epilogue: Epilogue;
  ref: Ref<MapControls>;
}

/** The map and its cards, which float on it in landscape and sit under it in portrait. */
export const World = memo(function World({ origin, selected, onSelect, epilogue, ref }: Props) {
  const isPortrait = useMedia('(orientation: portrait)');
  const hasRoomForNews = !useIsPhone();
  const guide = <Guide hasLookedAround={selected !== undefined && selected !== origin} />;
  return (
    <>
      <PlagueMap
        ref={ref}
        opensOn={CENTRES[origin]}
        selected={selected}
        onSelect={onSelect}
        cured={epilogue.cured}
      >
        {!isPortrait && selected !== undefined && (
          <CountryCard country={selected} onClose={() => onSelect(undefined)} />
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
    </>
  );
});
