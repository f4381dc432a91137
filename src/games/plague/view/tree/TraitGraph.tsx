import { Check } from 'lucide-react';
import { classes } from '../../../../ui/classes';
import { useMedia } from '../../../../ui/useMedia';
import type { Branch } from '../../data/traits';
import { traitsFor } from '../../data/traits';
import { lineStrengths } from '../../rules/model/profile';
import { isOpen } from '../../rules/model/traitGraph';
import { traitName } from '../../words/traits';
import { useEdition, useWholeState } from '../hooks';
import { FAMILY_COLOURS } from '../statLooks';
import { GRID, NODES } from './layout';
import styles from './TraitGraph.module.css';
import { useArrows } from './useArrows';

interface Props {
  branch: Branch;
  selected: string | undefined;
  onSelect: (trait: string) => void;
}

export function TraitGraph({ branch, selected, onSelect }: Props) {
  const state = useWholeState();
  const { disease, history } = state;
  const { owned } = state.mutations;
  const strengths = lineStrengths(state);
  const edition = useEdition();
  const graph = useArrows();
  const isNarrow = useMedia('(max-width: 600px), (max-height: 520px)');
  const traits = traitsFor(edition.traits, disease.pathogen).filter(
    (trait) => trait.branch === branch,
  );
  const latest = history.changes.at(-1);
  const before = owned.filter((id) => id !== latest?.trait);

  const placeOf = (id: string) => {
    const shares = [
      `${(100 * NODES[id][1]) / GRID.across}%`,
      `${(100 * NODES[id][2]) / GRID.down}%`,
    ];
    return isNarrow ? shares.reverse() : shares;
  };
  const links = traits.flatMap(({ id, needs, nextTo }) =>
    [...needs, ...nextTo.filter((other) => other < id)].map((other) => [id, other]),
  );

  return (
    <div ref={graph} className={styles.graph}>
      <svg className={styles.links} aria-hidden>
        {links.map((ends) => {
          const [[x1, y1], [x2, y2]] = ends.map(placeOf);
          return (
            <line
              key={ends.join()}
              {...{ x1, y1, x2, y2 }}
              data-owned={ends.filter((id) => owned.includes(id)).length}
            />
          );
        })}
      </svg>
      {traits.map((trait) => {
        const { id, cost, line } = trait;
        const strength = (line && strengths[line]) ?? 1;
        const family = line && FAMILY_COLOURS[line];
        const name = traitName(id);
        const [Icon] = NODES[id];
        const [left, top] = placeOf(id);
        const status = owned.includes(id) ? 'owned' : isOpen(trait, owned) ? 'open' : 'locked';
        const isNew = status === 'open' && !isOpen(trait, before);
        return (
          <button
            key={id}
            className={classes(
              styles.node,
              styles[status],
              cost > disease.dna && styles.dear,
              isNew && styles.new,
            )}
            style={{ left, top }}
            aria-label={`${name}, ${isNew ? 'newly ' : ''}${status}${status === 'owned' ? '' : `, ${cost} DNA`}${strength === 1 ? '' : `, ${strength > 1 ? 'strong' : 'weak'} in this world`}`}
            aria-pressed={id === selected}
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
                {strength > 1 ? '▲' : '▼'}
              </span>
            )}
            <span className={styles.cost}>
              {status === 'owned' ? <Check size={12} strokeWidth={3} /> : cost}
            </span>
            <span className={styles.name}>
              <span>{name}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
