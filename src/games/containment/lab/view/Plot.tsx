import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { range } from '../../../../engine/numbers';
import { formatNumber, formatWhole, listOf, roughly } from '../../../../language/format';
import { LogGrid, logScale } from '../../../../ui/logAxis';
import { countWidth } from '../../../../ui/textWidth';
import type { Data } from '../model/fit';
import type { Day } from '../model/run';
import { bedsOf, hasOrders, type Settings } from '../model/settings';
import { CHART, CURVE_NAMES } from '../words';
import { KNOTS, type Guess } from '../work';
import styles from './chart.module.css';
import { LOOKS, valueOn, type Shown } from './looks';

export interface Picture {
  settings: Settings;
  curves: Shown[];
  lastDay: number;
  /** In people. */
  top: number;
  run?: Day[];
  ghost?: Day[];
  /** The runs with chance, of which the first curve is drawn. */
  others?: Day[][];
  data?: Data;
  guess?: Guess;
  isLog?: boolean;
  day?: number;
}

export const MARGIN = {
  get left() {
    // With room for the larger type of a presentation.
    return Math.round(1.5 * countWidth()) + 5;
  },
  right: 14,
  top: 12,
  bottom: 42,
};

/** The chart's drawing, for the screen and for paper. */
export function Plot({
  picture,
  width,
  height,
}: {
  picture: Picture;
  width: number;
  height: number;
}) {
  const { settings, curves, lastDay, top, run, ghost, others, data, guess, isLog, day } = picture;
  const [left, right, high, low] = [
    MARGIN.left,
    width - MARGIN.right,
    MARGIN.top,
    height - MARGIN.bottom,
  ];
  const x = scaleLinear([0, lastDay], [left, right]).clamp(true);
  const linear = scaleLinear([0, top], [low, high]);
  const log = logScale(top, low, high);
  const y = (people: number) => Math.max(0, (isLog ? log : linear)(people));
  const draw = line<[number, number]>(
    ([at]) => x(at),
    ([, people]) => y(people),
  ).digits(1);
  const stride = (days: Day[]) => (others && days !== run ? Math.ceil(lastDay / 100) : 1);
  const pathOf = (days: Day[], curve: Shown) =>
    draw(
      range(Math.min(lastDay + 1, days.length))
        .filter((at) => at % stride(days) === 0)
        .map((at) => [at, valueOn(days, at, curve)]),
    ) ?? '';
  const guessed = guess?.flatMap((share, knot): [number, number][] =>
    share === null ? [] : [[(knot * lastDay) / (KNOTS - 1), share * top]],
  );
  const beds = bedsOf(settings);

  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      className={styles.plot}
      role="img"
      aria-label={CHART.picture({ list: listOf(curves.map((curve) => CURVE_NAMES[curve]())) })}
    >
      {hasOrders(settings) && settings.until > settings.from && settings.from < lastDay && (
        <g>
          <rect
            x={x(settings.from)}
            width={x(settings.until) - x(settings.from)}
            y={high}
            height={low - high}
            fill="var(--cure)"
            opacity={0.08}
          />
          <text x={x(settings.from) + 5} y={high + 14}>
            {CHART.orders()}
          </text>
        </g>
      )}
      {isLog ? (
        <LogGrid y={log} left={left} right={right} />
      ) : (
        linear.ticks(Math.max(2, height / 70)).map((people) => (
          <g key={people} transform={`translate(0 ${y(people)})`}>
            <path d={`M${left} 0H${right}`} stroke="var(--line)" />
            <text x={left - 5} dy="0.33em" textAnchor="end">
              {people < 10_000 ? formatNumber(people) : roughly(people)}
            </text>
          </g>
        ))
      )}
      {x.ticks(Math.min(lastDay, width / 70)).map((at) => (
        <text key={at} x={x(at)} y={low + 17} textAnchor="middle">
          {formatWhole(at)}
        </text>
      ))}
      <text x={(left + right) / 2} y={height - 5} textAnchor="middle">
        {CHART.days()}
      </text>
      <text
        transform={`translate(0 ${(high + low) / 2}) rotate(-90)`}
        dy="1.05em"
        textAnchor="middle"
      >
        {isLog ? CHART.peopleLog() : CHART.people()}
      </text>
      {curves.includes('ill') && beds <= top && (
        <g transform={`translate(0 ${y(beds)})`}>
          <path d={`M${left} 0H${right}`} stroke="var(--good)" strokeDasharray="6 5" />
          <text x={right} y={-6} textAnchor="end" className={styles.beds}>
            {CHART.beds()}
          </text>
        </g>
      )}
      <g fill="none" strokeLinejoin="round">
        {others?.map((days, index) => (
          <path
            key={index}
            d={pathOf(days, curves[0])}
            stroke={LOOKS[curves[0]].colour}
            opacity={0.22}
          />
        ))}
        {[ghost, run].map(
          (days, isOwn) =>
            days &&
            curves.map((curve) => (
              <path
                key={`${isOwn} ${curve}`}
                d={pathOf(days, curve)}
                stroke={LOOKS[curve].colour}
                strokeDasharray={LOOKS[curve].dash}
                strokeWidth={isOwn ? 3 : 2}
                opacity={isOwn ? 1 : 0.4}
              />
            )),
        )}
        {guessed && (
          <path
            d={draw(guessed) ?? ''}
            stroke="var(--action)"
            strokeWidth={3.5}
            strokeDasharray="0.1 8"
            strokeLinecap="round"
          />
        )}
      </g>
      {data?.points.map(
        ([at, count]) =>
          at <= lastDay && (
            <circle
              key={at}
              cx={x(at)}
              cy={y(count)}
              r={data.points.length > 60 ? 2 : 4}
              fill="var(--text)"
            />
          ),
      )}
      {day !== undefined && <path d={`M${x(day)} ${high}V${low}`} stroke="var(--quiet)" />}
    </svg>
  );
}
