import { SYMPTOM_FAMILIES } from '../../data/traits';
import { todaysVariant } from '../../rules/model/variants';
import { changesIn, LINE_WORDS, variantName } from '../../words/variants';
import { useEdition, useGame } from '../hooks';
import { FAMILY_COLOURS } from '../statLooks';
import styles from './Tree.module.css';

/** The families of symptoms, and the variant that today's changes make. Classic has neither. */
export function SymptomNotes() {
  const hasVariants = useEdition().variants !== undefined;
  const draft = useGame((state) => {
    const number = state.variants.lineage.length - 1;
    return (
      todaysVariant(state) &&
      `New variant ${variantName(number)}. ${changesIn(state.variants.lineage, number)}`
    );
  });
  if (!hasVariants) return null;
  return (
    <div className={styles.notes}>
      <ul aria-label="Families">
        {SYMPTOM_FAMILIES.map((family) => (
          <li key={family}>
            <b style={{ color: FAMILY_COLOURS[family] }}>{LINE_WORDS[family].name}</b>{' '}
            {LINE_WORDS[family].description.toLowerCase()}
          </li>
        ))}
      </ul>
      <p role="status" data-draft={Boolean(draft)}>
        {draft ??
          'The symptoms that you change in one visit make a variant, which spreads from one country.'}
      </p>
    </div>
  );
}
