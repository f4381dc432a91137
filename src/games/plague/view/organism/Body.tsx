import { listOf } from '../../../../language/format';
import { SYMPTOM_FAMILIES } from '../../data/traits';
import { FAMILY_WORDS } from '../../words/variants';
import { FAMILY_COLOURS } from '../../../../ui/organism/anatomy';
import { traitOf } from '../../data/editions';
import styles from './organism.module.css';
import { BODY } from './words';

const FIGURE =
  'M-6 35Q-13 29-13 17Q-13 2 0 2T13 17Q13 29 6 35V41Q12 45 23 47Q32 49 34 61L43 118Q43 127 37 126Q34 125 33 118L24 72L21 104Q26 122 23 158H5L0 132-5 158H-23Q-26 122-21 104L-24 72-33 118Q-34 125-37 126Q-43 127-43 118L-34 61Q-32 49-23 47Q-12 45-6 41z';

/** Each family's organ, as a line of this width. */
const ORGANS = {
  skin: [FIGURE, 2.5],
  veins: [
    'M2 84q-7-5-3-7q2 0 3 2q1-2 3-2q4 2-3 7M-18 52Q-28 52-29 64L-38 118M18 52Q28 52 29 64L38 118M-5 120Q-14 130-14 155M5 120Q14 130 14 155',
    2,
  ],
  lungs: ['M0 41V53M-7 57Q-15 60-15 74L-8 71zM7 57Q15 60 15 74L10 71z', 6],
  gut: ['M5 90Q14 96 2 97H-9Q-15 101-9 104H9Q15 108 9 111H-4', 4],
  nerves: ['M-6 14Q-6 9 0 9T6 14z', 7],
} as const;

/** A patient, whose organs light up with the symptoms of their family. */
export function Body({ owned }: { owned: readonly string[] }) {
  const countIn = (family: string) => owned.filter((id) => traitOf(id).line === family).length;
  const ailing = SYMPTOM_FAMILIES.filter(countIn).map((family) => FAMILY_WORDS[family].inText());
  return (
    <svg
      viewBox="-46 0 92 160"
      className={styles.body}
      role="img"
      aria-label={
        ailing.length > 0 ? BODY.symptomsInThe({ list: listOf(ailing) }) : BODY.noSymptoms()
      }
    >
      <path d={FIGURE} fill="#11212e" stroke="#4d6a80" />
      {SYMPTOM_FAMILIES.map((family) => {
        const [d, width] = ORGANS[family];
        const count = countIn(family);
        return (
          <path
            key={family}
            d={d}
            fill="none"
            strokeWidth={width}
            stroke={count > 0 ? FAMILY_COLOURS[family] : '#4d6a80'}
            opacity={count > 0 ? 1 - 0.5 / count : 0.25}
          />
        );
      })}
    </svg>
  );
}
