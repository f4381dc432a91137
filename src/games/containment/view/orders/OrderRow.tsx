import { Hand, HandCoins, Hospital, House, PlaneLanding, Route, TestTube } from 'lucide-react';
import { memo } from 'react';
import type { PlainMessage } from '../../../../language/messages';
import { Space } from '../../../../ui/text';
import type { Order } from '../../data/orders';
import { ORDER_NAMES } from '../../words/names';
import styles from './orders.module.css';
import { ORDER_ROW } from './words';

const ICONS = {
  testing: TestTube,
  tracing: Route,
  masks: Hand,
  distancing: House,
  travel: PlaneLanding,
  hospitals: Hospital,
  relief: HandCoins,
};

const DESCRIPTIONS: Partial<Record<string, PlainMessage>> = {
  inherited: ORDER_ROW.inherited,
  dropped: ORDER_ROW.dropped,
};

interface Props {
  order: Order;
  note: string;
  level: number;
  /** The level before the draft. */
  was: number;
  /** What holds here whatever is drafted. */
  least: number;
  onLevel: (order: Order, level: number) => void;
}

/** Three steps of strength. Pressing the one that is set turns the order off. */
export const OrderRow = memo(function OrderRow(props: Props) {
  const { order, note, level, was, least, onLevel } = props;
  const Icon = ICONS[order];
  const lookOf = (step: number) => {
    if (step <= least) return 'inherited';
    if (step <= level) return step <= was ? 'on' : 'added';
    return step <= was ? 'dropped' : 'off';
  };
  return (
    <div role="group" aria-label={ORDER_NAMES[order]()} className={styles.row}>
      <Icon size={20} aria-hidden />
      <p>
        <span>{ORDER_NAMES[order]()}</span>
        <Space />
        <small>{note}</small>
      </p>
      {[1, 2, 3].map((step) => (
        <button
          key={step}
          type="button"
          aria-label={ORDER_ROW.strength({ order: ORDER_NAMES[order](), step })}
          aria-description={DESCRIPTIONS[lookOf(step)]?.()}
          aria-pressed={step === level}
          data-look={lookOf(step)}
          onClick={() => onLevel(order, step === level ? 0 : step)}
        >
          <span>{step}</span>
        </button>
      ))}
    </div>
  );
});
