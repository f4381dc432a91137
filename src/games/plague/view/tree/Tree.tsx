import { useDeferredValue, useState } from 'react';
import { playSound } from '../../../../platform/sound';
import { useClockHold } from '../../../../shell/hooks';
import { Segmented } from '../../../../ui/fields';
import type { Branch } from '../../data/traits';
import { SymptomNotes } from './SymptomNotes';
import { TraitDetail } from './TraitDetail';
import { TraitGraph } from './TraitGraph';
import styles from './Tree.module.css';

const TABS = [
  { value: 'transmission', label: 'Transmission' },
  { value: 'symptom', label: 'Symptoms' },
  { value: 'ability', label: 'Abilities' },
] as const;

export function Tree({ branch, onBranch }: { branch: Branch; onBranch: (branch: Branch) => void }) {
  const [selected, setSelected] = useState<string>();
  const [choices, setChoices] = useState(0);
  // The frame shows at once, and the traits fill it a moment later.
  const isFilled = useDeferredValue(true, false);
  useClockHold();
  const select = (trait: string) => {
    playSound('tap');
    setSelected(trait);
    setChoices(choices + 1);
  };
  const turnTo = (next: Branch) => {
    setSelected(undefined);
    onBranch(next);
  };
  return (
    <section aria-label="Mutation tree" className={styles.tree}>
      <Segmented
        label="Branch"
        options={TABS}
        value={branch}
        onChange={turnTo}
        className={styles.tabs}
      />
      <div key={branch} className={styles.scroller}>
        {isFilled && branch === 'symptom' && <SymptomNotes />}
        {isFilled && <TraitGraph branch={branch} selected={selected} onSelect={select} />}
      </div>
      {isFilled && <TraitDetail trait={selected} choices={choices} />}
    </section>
  );
}
