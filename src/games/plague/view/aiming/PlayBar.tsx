import { classes } from '../../../../ui/classes';
import { plural } from '../../../../ui/format';
import { useKeys } from '../../../../ui/useKeys';
import type { PlayId } from '../../data/mechanics';
import { PLAY_IDS } from '../../data/mechanics';
import { anyTarget } from '../../rules/plays';
import { daysUntilReady, playsOf, whyNotPlay } from '../../rules/plays/terms';
import { PLAY_WORDS } from '../../words/plays';
import { useGame, useGlance } from '../hooks';
import { PLAY_LOOKS } from './Aiming';
import styles from './aiming.module.css';
import type { Aimer } from './useAiming';

export function PlayBar({ aimer }: { aimer: Aimer }) {
  useKeys(
    Object.fromEntries(
      PLAY_IDS.map((play) => [`Key${PLAY_LOOKS[play].key}`, () => aimer.aimPlay(play)]),
    ),
  );
  return (
    <div role="group" aria-label="Plays" className={styles.bar} data-covers-map>
      {PLAY_IDS.map((play) => (
        <PlayButton
          key={play}
          play={play}
          isAimed={aimer.aiming?.what === play}
          onPress={() => aimer.aimPlay(play)}
        />
      ))}
    </div>
  );
}

function PlayButton({
  play,
  isAimed,
  onPress,
}: {
  play: PlayId;
  isAimed: boolean;
  onPress: () => void;
}) {
  const days = useGlance((state) => daysUntilReady(state, play));
  const cost = useGame((state) => playsOf(state)[play].cost);
  const isReady = useGlance(
    (state) => !whyNotPlay(state, play) && anyTarget(state, play) !== undefined,
  );
  const { icon: Icon, key } = PLAY_LOOKS[play];
  return (
    <button
      className={classes(styles.play, isReady && styles.ready)}
      aria-pressed={isAimed}
      aria-keyshortcuts={key}
      title={PLAY_WORDS[play].description}
      onClick={onPress}
    >
      <Icon size={21} aria-hidden />
      <span>{PLAY_WORDS[play].name}</span>{' '}
      <small>{days > 0 ? plural(days, 'day') : `${cost} DNA`}</small>
    </button>
  );
}
