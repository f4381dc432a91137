import { FlaskConical, TestTube, TriangleAlert, Waves } from 'lucide-react';
import { concernsOf } from '../advice';
import type { Table } from '../useTable';
import { describeDistance, nameOf } from '../words';
import styles from './concerns.module.css';

const ICONS = { outbreak: TriangleAlert, surge: Waves, research: FlaskConical, samples: TestTube };

export function Concerns({ table: { state, odds, select } }: { table: Table }) {
  return (
    <section aria-label="What needs doing" className={styles.concerns}>
      {concernsOf(state, odds).map(({ kind, city, why }) => {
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
