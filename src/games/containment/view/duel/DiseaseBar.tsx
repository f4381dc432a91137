import { sum } from '../../../../engine/numbers';
import { formatShare, formatWhole, roughly } from '../../../../language/format';
import { Caption } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { VACCINE } from '../../data/balance';
import { dnaIncomeOf } from '../../rules/duel/month';
import type { DiseaseView } from '../../rules/duel/view';
import styles from '../bars/bars.module.css';
import { DISEASE } from './words';

export function DiseaseBar({ view: { rival, mostDead } }: { view: DiseaseView }) {
  const { sight } = rival;
  const figures = [
    [
      DISEASE.dna(),
      formatWhole(rival.dna),
      DISEASE.aRound({ income: dnaIncomeOf(sight) }),
      'var(--action)',
    ],
    [
      DISEASE.infectedNow(),
      roughly(sum(sight.infected)),
      DISEASE.countries({ countries: sight.infected.filter(Boolean).length }),
      'var(--disease-text)',
    ],
    [DISEASE.dead(), roughly(sight.dead), DISEASE.winAt({ count: roughly(mostDead) })],
    [DISEASE.trust(), formatWhole(Math.ceil(sight.trust)), DISEASE.winAtNone()],
    [
      DISEASE.protected(),
      formatShare(sight.protected, 0),
      DISEASE.loseAt({ share: formatShare(VACCINE.goal, 0) }),
      'var(--cure)',
    ],
  ];
  return (
    <section aria-label={DISEASE.standing()} className={styles.bottom}>
      {figures.map(([label, value, note, color]) => (
        <p key={label}>
          <Caption>{label}</Caption>
          <Space />
          <strong style={{ color }}>{value}</strong>
          <Space />
          <small>{note}</small>
        </p>
      ))}
    </section>
  );
}
