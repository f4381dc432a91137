import { scaleLinear } from 'd3-scale';
import { formatWhole, roughly } from '../../../../language/format';
import { LogGrid, logScale } from '../../../../ui/logAxis';
import { countWidth } from '../../../../ui/textWidth';
import { Space } from '../../../../ui/text';
import { useSize } from '../../../../ui/useSize';
import type { Outcome } from '../../bots/hindsight';
import { isWin } from '../../rules';
import reports from '../reports/reports.module.css';
import styles from './end.module.css';
import { RIVALS_WORDS } from './words';

const HEIGHT = 200;
const MARGIN = {
  top: 16,
  right: 20,
  bottom: 36,
  get left() {
    return countWidth() + 9;
  },
};

/** Deaths against cost, the player's first. Lower and further left is better. */
export function Rivals({ outcomes }: { outcomes: (Outcome & { name: string })[] }) {
  const [ref, { width }] = useSize<HTMLDivElement>();
  const dearest = Math.max(1, ...outcomes.map(({ restrictedDays }) => restrictedDays));
  const x = scaleLinear([0, dearest], [MARGIN.left + 12, width - MARGIN.right]).nice();
  const y = logScale(
    Math.max(...outcomes.map(({ dead }) => dead)),
    HEIGHT - MARGIN.bottom,
    MARGIN.top,
  );
  const markOf = (index: number) => (index === 0 ? RIVALS_WORDS.initialOfYou() : index);
  return (
    <div className={styles.rivals}>
      <div ref={ref}>
        <svg aria-hidden width={width} height={HEIGHT}>
          <LogGrid y={y} left={MARGIN.left} right={width} />
          {x.ticks(4).map((days) => (
            <text key={days} x={x(days)} y={HEIGHT - 20} textAnchor="middle">
              {formatWhole(days)}
            </text>
          ))}
          <text x={width / 2} y={HEIGHT - 3} textAnchor="middle">
            {RIVALS_WORDS.deadAgainstDays()}
          </text>
          {outcomes
            .map(({ name, dead, restrictedDays }, index) => (
              <g key={name} transform={`translate(${x(restrictedDays)} ${y(dead)})`}>
                <circle
                  r={10}
                  fill={index === 0 ? 'var(--action)' : 'var(--quiet)'}
                  stroke="var(--card)"
                />
                <text dy="0.35em" textAnchor="middle" fill="var(--page)" fontWeight={600}>
                  {markOf(index)}
                </text>
              </g>
            ))
            .reverse()}
        </svg>
      </div>
      <table className={reports.ledger}>
        <thead>
          <tr>
            {[
              RIVALS_WORDS.sameOutbreak(),
              RIVALS_WORDS.deadThreeYears(),
              RIVALS_WORDS.daysFullRestrictions(),
              RIVALS_WORDS.fundsSpent(),
            ].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {outcomes.map(({ name, ending, dead, restrictedDays, spent }, index) => (
            <tr key={name}>
              <th scope="row">
                <kbd aria-hidden>{markOf(index)}</kbd>
                <Space />
                <span>{name}</span>
                <Space />
                <small>{isWin(ending) ? RIVALS_WORDS.won() : RIVALS_WORDS.lost()}</small>
              </th>
              <td>{roughly(dead)}</td>
              <td>{formatWhole(restrictedDays)}</td>
              <td>{formatWhole(spent)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
