import { FlaskConical, TestTube, TriangleAlert, Waves } from 'lucide-react';
import { isClassic } from '../../rules/selectors';
import { concernsOf } from '../advice';
import type { Table } from '../useTable';
import { describeDistance, nameOf } from '../words';
import styles from './panels.module.css';

const ICONS = { outbreak: TriangleAlert, surge: Waves, research: FlaskConical, samples: TestTube };

export function Concerns({ table: { state, odds, canAct, select } }: { table: Table }) {
  const concerns = canAct && (odds || isClassic(state)) ? concernsOf(state, odds) : [];
  return (
    <section aria-label="What needs doing" className={styles.concerns}>
      {concerns.map(({ kind, city, why }) => {
        const Icon = ICONS[kind];
        return (
          <button key={kind + city} type="button" data-kind={kind} onClick={() => select(city)}>
            <Icon aria-hidden size={20} />
            <span>
              <b>{why}</b>
              <small>
                {nameOf(city)} · {describeDistance(state, city)}
              </small>
            </span>
          </button>
        );
      })}
    </section>
  );
}
