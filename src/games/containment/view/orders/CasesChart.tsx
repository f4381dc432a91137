import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import { LogGrid, logScale } from '../../../../ui/logAxis';
import { countWidth } from '../../../../ui/textWidth';
import { useSize } from '../../../../ui/useSize';
import { REPORTS } from '../../data/balance';
import { casesThatFill } from '../../rules/estimate';
import { FORECAST_DAYS, type Forecast } from '../../rules/forecast';
import type { Known } from '../../rules/known';
import { casesIn } from '../../rules/model/charts';
import { REPORTED, TRUE } from '../colours';
import styles from './orders.module.css';
import { CASES_CHART } from './words';

interface Props {
  known: Known;
  countries: number[];
  ahead?: { day: number; standing: Forecast; drafted?: Forecast };
}

type Span = [day: number, low: number, high: number];

const PAST_DAYS = { least: 20, most: 90 };
/** About how old the cases in a report are, and how far out their correction may be. */
const REPORT_AGE = 8;
const SLACK = 1.25;
const MARGIN = {
  top: 6,
  right: 4,
  bottom: 16,
  get left() {
    return countWidth() + 4;
  },
};

export function CasesChart({ known, countries, ahead }: Props) {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const { day, charts, ranges } = known;
  const first = Math.max(day - PAST_DAYS.most, Math.min(0, day - PAST_DAYS.least));
  const past = charts
    .map((frame, index) => ({ frame, day: index * REPORTS.daysPerFrame }))
    .filter((entry) => entry.day >= first);
  const likely = past.flatMap(({ frame, day: on }): Span[] => {
    const implied = casesIn(frame.implied, countries);
    const [least, most] = ranges.visible;
    const then = on - REPORT_AGE;
    const isShown = then >= first && then < (ahead?.day ?? day);
    return isShown ? [[then, implied / most / SLACK, (implied / least) * SLACK]] : [];
  });
  const spansOf = ({ low, high }: Forecast) =>
    low.map((cases, index): Span => [(ahead?.day ?? 0) + index, cases, high[index]]);
  const band = [...likely, ...(ahead ? spansOf(ahead.drafted ?? ahead.standing) : [])];
  const top = Math.max(10, ...band.map(([, , high]) => high), ...(ahead?.standing.likely ?? []));

  const full = casesThatFill(known, countries);

  const x = scaleLinear([first, day + FORECAST_DAYS], [MARGIN.left, width - MARGIN.right]);
  const y = logScale(top, height - MARGIN.bottom, MARGIN.top);
  const shade = area<Span>(
    ([on]) => x(on),
    ([, low]) => y(low),
    ([, , high]) => y(high),
  ).digits(1);
  const course = line<number>((_, index) => x((ahead?.day ?? 0) + index), y).digits(1);
  const bars = past.map(
    ({ frame, day: on }) => `M${x(on)} ${y(0)}V${y(casesIn(frame.rate, countries))}`,
  );

  return (
    <div ref={ref} className={styles.plot}>
      {width > 0 && (
        <svg aria-hidden width={width} height={height}>
          <LogGrid y={y} left={MARGIN.left} right={width} />
          <path d={shade(band) ?? ''} fill="#8fa9ba" fillOpacity={0.2} />
          <path d={bars.join('')} stroke={REPORTED} strokeWidth={Math.min(12, x(2.2) - x(0))} />
          <path
            d={`M${x(day)} ${MARGIN.top}V${y(0)}M${MARGIN.left} ${y(0)}H${width}`}
            stroke="#4a6476"
          />
          {full < y.domain()[1] && (
            <g transform={`translate(${MARGIN.left} ${y(full)})`}>
              <path d={`M0 0H${width}`} stroke="#e8f0f5" strokeOpacity={0.55} />
              <text x={4} y={12}>
                {CASES_CHART.hospitalsFull()}
              </text>
            </g>
          )}
          <g fill="none" strokeWidth={2}>
            {ahead && (
              <path d={course(ahead.standing.likely) ?? ''} stroke={TRUE} strokeDasharray="3 4" />
            )}
            {ahead?.drafted && (
              <path d={course(ahead.drafted.likely) ?? ''} stroke="#7be0a8" strokeDasharray="9 3" />
            )}
          </g>
          <text x={x(day)} y={height - 2} textAnchor="middle">
            {CASES_CHART.today()}
          </text>
          <text x={width} y={height - 2} textAnchor="end">
            {CASES_CHART.inDays({ forecastDays: FORECAST_DAYS })}
          </text>
        </svg>
      )}
    </div>
  );
}
