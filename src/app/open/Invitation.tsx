import { BookmarkPlus, Play, RotateCcw, Shapes, Swords } from 'lucide-react';
import { useState } from 'react';
import { hashOf } from '../../engine/hash';
import { isRecord } from '../../engine/json';
import { isRetry, type Run } from '../../engine/run';
import { kindInText } from '../../language/kinds';
import { HomeButton } from '../../shell/HomeButton';
import { chooseOnTheSide, playOnTheSide } from '../../shell/newRuns';
import { Notice } from '../../shell/Notice';
import { ResultLine } from '../../shell/ResultLine';
import { Button } from '../../ui/Button';
import { Quiet } from '../../ui/layout';
import { COMMON } from '../../ui/words';
import { ImportDialog } from '../saves/ImportDialog';
import { ContinueButton, useBegun } from './ContinueButton';
import styles from './Invitation.module.css';
import type { Shared } from './readShared';
import { INVITATION } from './words';

type Offer = Exclude<Shared, { kind: 'replay' | 'duel' }>;

function titleOf(shared: Offer): string {
  const { title } = shared.game;
  if (shared.kind === 'design')
    return INVITATION.aFor({ kindIn: kindInText(shared.design.format.kind), title: title() });
  return INVITATION.beatPoints({ title: title(), points: shared.challenge.result.score });
}

/** A design may leave the seed and part of the setup open. */
function isBegunFrom(shared: Offer, run: Run) {
  if (shared.kind === 'challenge') return isRetry(run, shared.opening);
  const fixed = Object.keys(shared.play.setup as object);
  const termsOf = ({ setup }: Run) => hashOf(fixed.map((field) => isRecord(setup) && setup[field]));
  return termsOf(run) === termsOf(shared.opening);
}

/** A challenge, a level or a scenario, with a look at how it begins. */
export function Invitation({ shared }: { shared: Offer }) {
  const { game, opening } = shared;
  const { replay } = game;
  const [isKeeping, setKeeping] = useState(false);
  const proposed = shared.kind === 'design' && shared.play.leavesChoices && shared.play.setup;
  const play = () =>
    proposed
      ? chooseOnTheSide(game.rules, proposed)
      : void playOnTheSide(game.rules, () => opening);
  const { isKnown, begun } = useBegun(game.rules, (run) => isBegunFrom(shared, run));
  if (!isKnown) return null;
  const actions = (
    <>
      {begun && <ContinueButton rules={game.rules} run={begun} />}
      <Button kind={begun ? 'plain' : 'primary'} icon={begun ? RotateCcw : Play} onClick={play}>
        {begun
          ? INVITATION.startAgain()
          : shared.kind === 'design'
            ? COMMON.play()
            : INVITATION.playSameSetup()}
      </Button>
      {shared.kind === 'design' && (
        <Button icon={BookmarkPlus} onClick={() => setKeeping(true)}>
          {INVITATION.keepIt()}
        </Button>
      )}
      <HomeButton />
    </>
  );
  const icon = shared.kind === 'design' ? Shapes : Swords;
  return (
    <Notice icon={icon} title={titleOf(shared)} actions={actions}>
      {shared.kind === 'design' ? (
        !game.Brief && (
          <h2>
            <bdi>{shared.design.item.name}</bdi>
          </h2>
        )
      ) : (
        <ResultLine summary={shared.challenge.result} />
      )}
      {game.Brief && <game.Brief setup={opening.setup} />}
      {!proposed && (
        <div className={styles.preview} inert>
          {'Board' in replay ? (
            <replay.Board state={opening.state} />
          ) : (
            <replay.TimeLapse state={opening.state} tick={0} />
          )}
        </div>
      )}
      <Quiet>{INVITATION.playedSideOwn()}</Quiet>
      {isKeeping && shared.kind === 'design' && (
        <ImportDialog typedItems={[shared.design]} onClose={() => setKeeping(false)} />
      )}
    </Notice>
  );
}
