import { Check, Warehouse } from 'lucide-react';
import { memo } from 'react';
import { seriesOf, SIGNS } from '../../../../language/format';
import { classes } from '../../../../ui/classes';
import type { Trait } from '../../data/traits';
import { traitName } from '../../words/traits';
import { FAMILY_COLOURS } from '../../../../ui/organism/anatomy';
import { NODES } from './layout';
import styles from './TraitGraph.module.css';
import { TRAIT_NODE } from './words';

interface Props {
  trait: Trait;
  status: 'owned' | 'open' | 'locked';
  /** What this world makes of its line. */
  strength: number;
  isDear: boolean;
  isNew: boolean;
  isSelected: boolean;
  isWeakness: boolean;
  left: string;
  top: string;
  onSelect: (trait: string) => void;
}

export const TraitNode = memo(function TraitNode(props: Props) {
  const { trait, status, strength, isDear, isNew, isSelected, isWeakness, left, top, onSelect } =
    props;
  const { id, cost, line } = trait;
  const family = line && FAMILY_COLOURS[line];
  const name = traitName(id);
  const [Icon] = NODES[id];
  return (
    <button
      className={classes(styles.node, styles[status], isDear && styles.dear, isNew && styles.new)}
      style={{ left, top }}
      aria-label={seriesOf([
        name,
        TRAIT_NODE.status({
          status: isNew ? 'new' : status,
        }),
        status !== 'owned' && TRAIT_NODE.dna({ cost }),
        isWeakness && TRAIT_NODE.weakness(),
        strength !== 1 && (strength > 1 ? TRAIT_NODE.strongWorld() : TRAIT_NODE.weakWorld()),
      ])}
      aria-pressed={isSelected}
      onClick={() => onSelect(id)}
    >
      <svg viewBox="-30 -30 60 60" className={styles.hexagon} aria-hidden>
        <path d="M0-28L24.2-14V14L0 28-24.2 14V-14z" className={styles.halo} />
        <path d="M0-28L24.2-14V14L0 28-24.2 14V-14z" />
      </svg>
      <Icon
        size={24}
        strokeWidth={1.8}
        color={status === 'owned' ? undefined : family}
        className={styles.icon}
        aria-hidden
      />
      {strength !== 1 && (
        <span className={styles.strength} data-strong={strength > 1}>
          {strength > 1 ? SIGNS.up : SIGNS.down}
        </span>
      )}
      {isWeakness && <Warehouse className={styles.weakness} aria-hidden />}
      <span className={styles.cost}>
        {status === 'owned' ? <Check size={12} strokeWidth={3} /> : cost}
      </span>
      <span className={styles.name}>
        <span>{name}</span>
      </span>
    </button>
  );
});
