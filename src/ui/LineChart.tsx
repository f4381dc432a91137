import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import { formatCount, formatWhole } from '../language/format';
import styles from './LineChart.module.css';
import { countWidth } from './textWidth';
import { useSize } from './useSize';

export interface Series {
  name: string;
  colour: string;
  points: readonly (readonly [x: number, y: number])[];
  /** So that colour is not the only way to tell two lines apart. */
  dash?: string;
  filled?: boolean;
}

interface Props {
  label: string;
  series: Series[];
  height?: number;
  /** The top and bottom of the scale; by default the highest value and zero. */
  max?: number;
  min?: number;
  formatY?: (y: number) => string;
  /** Moments to point out on the x axis. */
  marks?: { x: number; label: string }[];
}

const MARGIN = { top: 8, right: 12, bottom: 22 };

export function LineChart({
  label,
  series,
  height = 180,
  max,
  min = 0,
  formatY = formatCount,
  marks = [],
}: Props) {
  const [ref, { width }] = useSize<HTMLElement>();
  const left = countWidth() + 6;
  const points = series.flatMap((one) => one.points);
  const highest = (axis: 0 | 1, floor: number) =>
    points.reduce((most, point) => Math.max(most, point[axis]), floor);
  const firstX = points[0]?.[0] ?? 0;
  const x = scaleLinear([firstX, highest(0, firstX + 1)], [left, width - MARGIN.right]);
  const y = scaleLinear([min, max ?? highest(1, min + 1)], [height - MARGIN.bottom, MARGIN.top]);
  type Point = Series['points'][number];
  const stroke = line<Point>(
    ([at]) => x(at),
    ([, value]) => y(value),
  ).digits(1);
  const fill = area<Point>(
    ([at]) => x(at),
    y(min),
    ([, value]) => y(value),
  ).digits(1);

  return (
    <figure ref={ref} className={styles.chart}>
      <svg role="img" aria-label={label} height={height}>
        {width > 0 && (
          <>
            {y
              .ticks(3)
              .filter(Number.isInteger)
              .map((tick) => (
                <g key={tick} transform={`translate(0 ${y(tick)})`}>
                  <line x1={left} x2={width - MARGIN.right} />
                  <text x={left - 6} dy="0.33em" textAnchor="end">
                    {formatY(tick)}
                  </text>
                </g>
              ))}
            {x
              .ticks(width / 80)
              .filter(Number.isInteger)
              .map((tick) => (
                <text key={tick} x={x(tick)} y={height - 3} textAnchor="middle">
                  {formatWhole(tick)}
                </text>
              ))}
            {series.map(({ name, colour, points, dash, filled }) => (
              <g key={name}>
                {filled && <path d={fill(points) ?? ''} fill={colour} opacity={0.13} />}
                <path
                  d={stroke(points) ?? ''}
                  fill="none"
                  stroke={colour}
                  strokeWidth={2}
                  strokeDasharray={dash}
                />
              </g>
            ))}
            {marks.map((mark, index) => (
              <path key={index} className={styles.mark} d={`M${x(mark.x)} ${y(min)}l4 7h-8z`}>
                <title>{mark.label}</title>
              </path>
            ))}
          </>
        )}
      </svg>
      <figcaption>
        {series.map(({ name, colour, dash }) => (
          <span key={name}>
            <svg width="20" height="4" aria-hidden>
              <path d="M0 2h20" stroke={colour} strokeWidth={2} strokeDasharray={dash} />
            </svg>
            <span>{name}</span>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
