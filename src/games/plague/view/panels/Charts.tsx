import { Caption, Stack } from '../../../../ui/layout';
import { LineChart, type Series } from '../../../../ui/LineChart';
import { WORLD_POPULATION } from '../../../../world/countries';
import { recordedDays } from '../../rules/model/record';
import type { RecordedDay, State } from '../../rules/state';
import { traitName } from '../../words/traits';
import { STAT_LOOKS } from '../statLooks';
import styles from './panels.module.css';

interface Props {
  history: State['history'];
}

const MOST_POINTS = 400;

function pointsOf({ history }: Props, read: (day: RecordedDay) => number): Series['points'] {
  const days = recordedDays(history);
  const stride = Math.ceil(days.length / MOST_POINTS);
  return days.flatMap((record, day) =>
    day % stride === 0 || day === days.length - 1 ? [[day, read(record)] as const] : [],
  );
}

const purchases = ({ history }: Props) =>
  history.changes
    .filter(({ kind }) => kind === 'evolved')
    .map(({ day, trait }) => ({ x: day, label: `Day ${day}: ${traitName(trait)}` }));

const percent = (value: number) => `${value}%`;
const ofWorld = (people: number) => (100 * people) / WORLD_POPULATION;
const cureSeries = (props: Props): Series => ({
  name: 'Cure',
  colour: 'var(--cure)',
  dash: '2 3',
  points: pointsOf(props, ({ cure }) => cure),
});

/** The whole race in one chart: the infected, the dead and the cure. */
export function RaceChart(props: Props) {
  const series: Series[] = [
    {
      name: 'Infected',
      colour: 'var(--disease)',
      filled: true,
      points: pointsOf(props, ({ infected }) => ofWorld(infected)),
    },
    {
      name: 'Dead',
      colour: 'var(--text)',
      dash: '7 4',
      points: pointsOf(props, ({ dead }) => ofWorld(dead)),
    },
    cureSeries(props),
  ];
  return (
    <LineChart
      label="The infected, the dead and the cure, by day"
      series={series}
      max={100}
      formatY={percent}
      marks={purchases(props)}
    />
  );
}

export function Charts(props: Props) {
  const marks = purchases(props);
  const world: Series[] = [
    {
      name: 'Healthy',
      colour: '#7fa6c0',
      dash: '2 3',
      points: pointsOf(props, ({ infected, dead }) => WORLD_POPULATION - infected - dead),
    },
    {
      name: 'Infected',
      colour: 'var(--disease)',
      filled: true,
      points: pointsOf(props, ({ infected }) => infected),
    },
    {
      name: 'Dead',
      colour: 'var(--text)',
      dash: '7 4',
      points: pointsOf(props, ({ dead }) => dead),
    },
  ];
  const disease = STAT_LOOKS.map(({ name, colour, dash }, index) => ({
    name,
    colour,
    dash,
    points: pointsOf(props, ({ stats }) => stats[index]),
  }));
  return (
    <Stack gap={6}>
      <Caption>The world</Caption>
      <LineChart label="The world's people, by day" series={world} marks={marks} height={150} />
      <Caption>The disease</Caption>
      <LineChart
        label="The disease's three stats, by day"
        series={disease}
        marks={marks}
        height={130}
      />
      <Caption>The cure</Caption>
      <LineChart
        label="The cure's progress, by day"
        series={[{ ...cureSeries(props), dash: undefined, filled: true }]}
        max={100}
        formatY={percent}
        marks={marks}
        height={110}
      />
      <details className={styles.purchases}>
        <summary>The amber marks are your purchases</summary>
        <ol>
          {marks.map(({ label }, index) => (
            <li key={index}>{label}</li>
          ))}
        </ol>
      </details>
    </Stack>
  );
}
