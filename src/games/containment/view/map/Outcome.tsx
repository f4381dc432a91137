import { CircleAlert, CircleCheck } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { playSound } from '../../../../platform/sound';
import { COMMON } from '../../../../ui/words';
import { newsText, toneOf } from '../../words/news';
import { useAllKnown, useKnown } from '../hooks';
import styles from './map.module.css';

const SHOWN_DAYS = 3;

/** What has just come of a decision, or has just gone wrong. The ticker moves on too fast for it. */
export function Outcome() {
  const known = useAllKnown();
  const latest = useKnown(({ news, day, ending }) =>
    ending ? undefined : news.findLast((it) => day - it.day < SHOWN_DAYS && toneOf(it)),
  );
  const tone = latest && toneOf(latest);
  const told = useRef(latest);
  useEffect(() => {
    if (tone && latest !== told.current) playSound(tone);
    told.current = latest;
  }, [latest, tone]);
  const Icon = tone === 'good' ? CircleCheck : CircleAlert;
  return (
    <div role="status" className={styles.outcome} data-tone={tone}>
      {latest && (
        <p className={styles.chip}>
          <Icon size={22} aria-hidden />
          <span>{COMMON.sentence({ headline: newsText(latest, known) })}</span>
        </p>
      )}
    </div>
  );
}
