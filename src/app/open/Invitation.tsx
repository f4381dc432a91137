import { BookmarkPlus, Play, Shapes, Swords } from 'lucide-react';
import { useState } from 'react';
import { HomeButton } from '../../shell/HomeButton';
import { playOnTheSide } from '../../shell/newRuns';
import { Notice } from '../../shell/Notice';
import { resultOf } from '../../shell/words';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format';
import { Quiet } from '../../ui/layout';
import { ImportDialog } from '../saves/ImportDialog';
import styles from './Invitation.module.css';
import type { Shared } from './readShared';

type Offer = Exclude<Shared, { kind: 'replay' }>;

function titleOf(shared: Offer): string {
  const { title } = shared.game;
  if (shared.kind === 'design') return `A ${shared.design.format.kind} for ${title}`;
  return `${title}: beat ${plural(shared.challenge.result.score, 'point')}`;
}

/** A challenge, a level or a scenario, with a look at how it begins. */
export function Invitation({ shared }: { shared: Offer }) {
  const { game, opening } = shared;
  const { replay } = game;
  const [isKeeping, setKeeping] = useState(false);
  const play = () => void playOnTheSide(game.rules, () => opening);
  const actions = (
    <>
      <Button kind="primary" icon={Play} onClick={play}>
        {shared.kind === 'design' ? 'Play' : 'Play the same setup'}
      </Button>
      {shared.kind === 'design' && (
        <Button icon={BookmarkPlus} onClick={() => setKeeping(true)}>
          Keep it
        </Button>
      )}
      <HomeButton />
    </>
  );
  const icon = shared.kind === 'design' ? Shapes : Swords;
  return (
    <Notice icon={icon} title={titleOf(shared)} actions={actions}>
      {shared.kind === 'design' ? (
        <h2>
          <bdi>{shared.design.item.name}</bdi>
        </h2>
      ) : (
        <p>
          <bdi>{shared.challenge.result.headline}</bdi> · {resultOf(shared.challenge.result)}
        </p>
      )}
      <div className={styles.preview} inert>
        {'Board' in replay ? (
          <replay.Board state={opening.state} />
        ) : (
          <replay.TimeLapse state={opening.state} tick={0} />
        )}
      </div>
      <Quiet>It is played on the side. Your own game stays as it is.</Quiet>
      {isKeeping && shared.kind === 'design' && (
        <ImportDialog typedItems={[shared.design]} onClose={() => setKeeping(false)} />
      )}
    </Notice>
  );
}
