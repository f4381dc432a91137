import { ChevronRight, Dna } from 'lucide-react';
import { ACHIEVEMENT_WORDS } from '../../words/achievements';
import { geneNames } from '../../words/genes';
import styles from './genes.module.css';
import type { Genes } from './useGenes';

export function GeneButton({ genes, onClick }: { genes: Genes; onClick: () => void }) {
  const { chosen, unseen, nextAchievement } = genes;
  return (
    <button type="button" className={styles.row} onClick={onClick}>
      <Dna size={20} aria-hidden />
      <span>
        <b>Genes: {geneNames(chosen) || 'none'}</b>
        {nextAchievement && (
          <small> Next gene: {ACHIEVEMENT_WORDS[nextAchievement].description}</small>
        )}
      </span>
      {unseen.length > 0 && <span className={styles.fresh}>{unseen.length} new</span>}
      <ChevronRight size={18} aria-hidden />
    </button>
  );
}
