import { useEffect } from 'react';
import { shallowEqual } from 'react-redux';
import * as v from 'valibot';
import { gameDate } from '../../../../language/countries';
import { playSound } from '../../../../platform/sound';
import { useSingleton } from '../../../../saves/useStored';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Caption, Quiet } from '../../../../ui/layout';
import { useLasting } from '../../../../ui/useLasting';
import { waitForPause } from '../../../../ui/waitForPause';
import { optionsFormat } from '../../formats';
import { headlineText } from '../../words/news';
import { Face } from '../director/Face';
import { useGame, useLiveRun } from '../hooks';
import { Portrait } from '../organism/Portrait';
import type { BigMoment } from './bigMoment';
import { momentsOf } from './moments';
import styles from './situation.module.css';
import { MOMENT_CARD } from './words';

/** The moment that is waiting to be shown. Those that came before the game was opened are past. */
export function useMoment() {
  const run = useLiveRun();
  const isOff = useSingleton(optionsFormat)?.skipsMoments;
  const moments = useGame(momentsOf, shallowEqual);
  const [past, setPast] = useLasting('past moments', v.array(v.number()), () =>
    moments.flatMap(({ hasCome }, index) => (hasCome(run.get().state) ? index : [])),
  );
  const next = useGame((state) =>
    state.world.ending
      ? undefined
      : moments.find((one, index) => !past.includes(index) && one.hasCome(state)),
  );
  const dismiss = () => next && setPast([...past, moments.indexOf(next)]);
  if (isOff) dismiss();
  return { moment: isOff ? undefined : next, dismiss };
}

export function MomentCard({ moment, onClose }: { moment: BigMoment; onClose: () => void }) {
  const state = useGame((whole) => whole);
  const { title, icon: Icon, side, sound } = moment;
  const headline = state.news.items.findLast(
    ({ story, weight }) => weight >= 2 && moment.isToldBy(story),
  );
  useEffect(() => playSound(sound), [sound]);
  const button = (
    <Button ref={waitForPause} kind="primary" onClick={onClose}>
      {MOMENT_CARD.carryOn()}
    </Button>
  );
  return (
    <Dialog title={title()} size="small" isUnasked onClose={onClose} footer={button}>
      <div className={styles.moment} data-side={side}>
        <div className={styles.emblem}>
          {state.director.id ? (
            <Face id={state.director.id} />
          ) : (
            <Portrait pathogen={state.disease.pathogen} owned={state.mutations.owned} />
          )}
          <Icon aria-hidden />
        </div>
        <div>
          <Caption>{gameDate((headline ?? state.world).day)}</Caption>
          {headline && <b>{headlineText(state, headline)}</b>}
          <Quiet>{moment.meaning(state)}</Quiet>
        </div>
      </div>
    </Dialog>
  );
}
