import { updateSingleton } from '../../../../saves/items';
import { useSingleton } from '../../../../saves/useStored';
import { Button } from '../../../../ui/Button';
import { Row } from '../../../../ui/layout';
import { useLastingFlag } from '../../../../ui/useLasting';
import type { Seat } from '../../data/duel';
import { optionsFormat } from '../../formats';
import { roundOf } from '../../rules/duel/rounds';
import styles from '../map/map.module.css';
import { DUEL_GUIDE } from './words';

/** A word for each of the first rounds of a player's first duel in a seat. */
export function DuelGuide({ seat, day }: { seat: Seat; day: number }) {
  const options = useSingleton(optionsFormat);
  const [isRead, setRead] = useLastingFlag('duel guide');
  const tip = DUEL_GUIDE[seat].at(roundOf({ day }) - 1);
  if (!tip || isRead || !options || options.guided?.includes(seat)) return null;
  const skip = () =>
    void updateSingleton(optionsFormat, (old) => ({
      ...old,
      guided: [...new Set([...(old.guided ?? []), seat])],
    }));
  return (
    <section aria-label={DUEL_GUIDE.guide()} className={styles.guide} data-covers-map>
      <p>{tip()}</p>
      <Row>
        <Button kind="primary" onClick={() => setRead(true)}>
          {DUEL_GUIDE.gotIt()}
        </Button>
        <Button kind="quiet" onClick={skip}>
          {DUEL_GUIDE.skip()}
        </Button>
      </Row>
    </section>
  );
}
