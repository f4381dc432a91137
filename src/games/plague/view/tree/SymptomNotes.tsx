import { Space } from '../../../../ui/text';
import { SYMPTOM_FAMILIES } from '../../data/traits';
import { todaysVariant } from '../../rules/variants/lineage';
import { changesIn, FAMILY_WORDS, LINE_WORDS, variantName } from '../../words/variants';
import { useEdition, useGame } from '../hooks';
import { FAMILY_COLOURS } from '../../../../ui/organism/anatomy';
import styles from './Tree.module.css';
import { SYMPTOM_NOTES } from './words';

/** The families of symptoms, and the variant that today's changes make. Classic has neither. */
export function SymptomNotes() {
  const hasVariants = useEdition().variants !== undefined;
  const draft = useGame((state) => {
    const number = state.variants.lineage.length - 1;
    return (
      todaysVariant(state) &&
      SYMPTOM_NOTES.newVariant({
        variant: variantName(number),
        changes: changesIn(state.variants.lineage, number),
      })
    );
  });
  if (!hasVariants) return null;
  return (
    <div className={styles.notes}>
      <ul aria-label={SYMPTOM_NOTES.families()}>
        {SYMPTOM_FAMILIES.map((family) => (
          <li key={family}>
            <b style={{ color: FAMILY_COLOURS[family] }}>{LINE_WORDS[family].name()}</b>
            <Space />
            <span>{FAMILY_WORDS[family].note()}</span>
          </li>
        ))}
      </ul>
      <p role="status" data-draft={Boolean(draft)}>
        {draft ?? SYMPTOM_NOTES.symptomsChangeOne()}
      </p>
    </div>
  );
}
