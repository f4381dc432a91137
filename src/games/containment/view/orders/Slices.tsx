import { dotted, formatFixed, formatWhole, SIGNS } from '../../../../language/format';
import { Space } from '../../../../ui/text';
import { SLICES, type slicesOf } from '../../rules/estimate';
import styles from './orders.module.css';
import { SLICES_WORDS } from './words';

export type Sliced = ReturnType<typeof slicesOf>;

const LEAST_SHOWN = 0.02;
const BLUES = ['#1f4a63', '#245772', '#296482', '#2e7192', '#337ea3', '#388cb4'];

export const shownSlices = ({ slices }: Sliced) =>
  SLICES.filter((slice) => slices[slice] >= LEAST_SHOWN);

const R = ({ r, grows }: { r: number; grows: boolean }) => (
  <strong data-grows={grows}>{formatFixed(r, 2)}</strong>
);

interface Props {
  now: Sliced;
  next: Sliced;
  /** Of how many countries this is the average, and in how many of them cases will grow. */
  count: number;
  growing: number;
  warning?: string;
}

/** R today and once the orders have taken hold, with what each thing takes off it. */
export function Slices({ now, next, count, growing, warning }: Props) {
  const whole = Math.max(next.unchecked, 1.2);
  const width = (part: number) => `${(100 * part) / whole}%`;
  // An average below 1 must not look safe while some of its countries grow.
  const grows = next.r >= 1 || growing > 0;
  const verdict =
    count > 1
      ? SLICES_WORDS.growingIn({ growing, count })
      : next.r >= 1
        ? SLICES_WORDS.growing()
        : SLICES_WORDS.shrinking();
  return (
    <div className={styles.slices}>
      <p>
        <span>{count > 1 ? SLICES_WORDS.onAverage() : SLICES_WORDS.eachCaseInfects()}</span>
        <Space />
        <R r={next.r} grows={grows} />
        <span>{SIGNS.beside}</span>
        <span>
          {dotted(
            Math.abs(now.r - next.r) >= LEAST_SHOWN &&
              SLICES_WORDS.today({ r: formatFixed(now.r, 2) }),
            verdict,
          )}
        </span>
      </p>
      <div className={styles.bar} aria-hidden>
        <span style={{ width: width(next.r) }} data-grows={grows} />
        {shownSlices(next)
          .reverse()
          .map((slice) => (
            <span
              key={slice}
              style={{ width: width(next.slices[slice]), background: BLUES[SLICES.indexOf(slice)] }}
            />
          ))}
        <i style={{ insetInlineStart: width(1) }}>{formatWhole(1)}</i>
      </div>
      {warning && <small data-warns>{warning}</small>}
    </div>
  );
}
