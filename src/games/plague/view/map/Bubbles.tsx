import { Biohazard, Dna, FlaskConical } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import { shallowEqual } from 'react-redux';
import { countryName } from '../../../../language/countries';
import { playSound } from '../../../../platform/sound';
import { classes } from '../../../../ui/classes';
import { CENTRES } from '../../../../ui/map/geometry';
import type { Point } from '../../../../ui/map/projection';
import { toScreen, useLiveView } from '../../../../ui/map/view';
import { useKeys } from '../../../../ui/useKeys';
import type { Bubble } from '../../rules/core/state';
import { useEdition, useGame, useGlance, useSend } from '../hooks';
import styles from './Bubbles.module.css';
import { placeBubbles } from './placing';
import { usePanels } from '../../../../ui/map/usePanels';
import { BUBBLES } from './words';

const ICONS = { red: Biohazard, orange: Dna, blue: FlaskConical };

const rewardOf = ({ kind, value }: Bubble) =>
  kind === 'blue' ? BUBBLES.cure({ points: value }) : BUBBLES.dna({ dna: value });
const at = ([x, y]: Point) => ({ translate: `${x}px ${y}px` });

export const Bubbles = memo(function Bubbles() {
  const bubbles = useGame(({ disease }) => disease.bubbles, shallowEqual);
  const day = useGlance(({ world }) => world.day);
  const { lifeDays } = useEdition().bubbles;
  const send = useSend();
  const view = useLiveView();
  const ref = useRef<HTMLDivElement>(null);
  const panels = usePanels(ref);
  const [popped, setPopped] = useState<{ bubble: Bubble; spot: Point }>();

  const anchors = bubbles.map(({ country }) => toScreen(CENTRES[country], view));
  const spots = placeBubbles(anchors, view.width, view.height, panels);

  function pop(index: number) {
    const bubble = bubbles[index];
    if (!bubble || !send({ type: 'pop', bubble: bubble.id })) return;
    playSound('pop');
    setPopped({ bubble, spot: spots[index] });
  }
  useKeys({ KeyB: () => pop(0) });

  return (
    <div ref={ref} className={styles.layer}>
      {bubbles.map((bubble, index) => {
        const Icon = ICONS[bubble.kind];
        const [[x, y], spot] = [anchors[index], spots[index]];
        const isOffScreen = x < 0 || y < 0 || x > view.width || y > view.height;
        const left = 1 - Math.max(0, day - bubble.born) / lifeDays;
        return (
          <button
            key={bubble.id}
            className={classes(styles.bubble, styles[bubble.kind], isOffScreen && styles.offScreen)}
            style={at(spot)}
            aria-label={
              isOffScreen
                ? BUBBLES.bubbleOverOff({
                    country: countryName(bubble.country),
                    reward: rewardOf(bubble),
                  })
                : BUBBLES.bubbleOver({
                    country: countryName(bubble.country),
                    reward: rewardOf(bubble),
                  })
            }
            onClick={() => pop(index)}
          >
            <span>
              <svg viewBox="-26 -26 52 52" className={styles.body} aria-hidden>
                <path
                  className={styles.pointer}
                  d="M33 0L23-6V6z"
                  transform={`rotate(${(Math.atan2(y - spot[1], x - spot[0]) * 180) / Math.PI})`}
                />
                <circle r="23" fill="var(--page)" />
                <circle
                  r="22"
                  className={styles.ring}
                  pathLength={1}
                  strokeDasharray={`${left} 1`}
                  transform="rotate(-90)"
                />
                <circle r="17" fill="currentColor" />
              </svg>
              <Icon size={21} color="var(--on-action)" aria-hidden />
            </span>
          </button>
        );
      })}
      {popped && (
        <span
          key={`popped ${popped.bubble.id}`}
          className={classes(styles.reward, styles[popped.bubble.kind])}
          style={at(popped.spot)}
          aria-hidden
        >
          {rewardOf(popped.bubble)}
        </span>
      )}
    </div>
  );
});
