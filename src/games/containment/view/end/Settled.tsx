import { SkipToEnd } from '../../../../shell/SkipToEnd';
import { actOf } from '../../rules/story/acts';
import { useKnown, useLiveRun } from '../hooks';
import styles from '../map/map.module.css';
import { useAnalysis } from '../useAnalysis';
import { SETTLED } from './words';

const DAYS_BETWEEN_LOOKS = 4;

/** Offers the ending once the race would be won with no more moves. */
export function Settled() {
  const run = useLiveRun();
  const look = useKnown((known) =>
    actOf(known) === 'race' && !known.ending && !known.duel
      ? Math.floor(known.day / DAYS_BETWEEN_LOOKS)
      : undefined,
  );
  const moves = useKnown(() => run.get().log.length);
  const { answer } = useAnalysis(
    look === undefined ? undefined : `${look} ${moves}`,
    async (analyst) => ({
      moves,
      isSettled: await analyst.isSettled(run.get()),
    }),
  );
  if (look === undefined || !answer?.isSettled || answer.moves !== moves) return null;
  return (
    <p className={styles.chip}>
      <span>{SETTLED.line()}</span>
      <SkipToEnd />
    </p>
  );
}
