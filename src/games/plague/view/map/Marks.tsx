import { FlaskConical, FlaskConicalOff, ShieldPlus } from 'lucide-react';
import { memo } from 'react';
import { shallowEqual } from 'react-redux';
import { clamp } from '../../../../engine/numbers';
import { formatShare } from '../../../../ui/format';
import { CENTRES } from '../../../../ui/map/geometry';
import type { Point } from '../../../../ui/map/projection';
import { toScreen, useLiveView } from '../../../../ui/map/view';
import { COUNTRIES } from '../../../../world/countries';
import { holdoutsIn } from '../../rules/explain';
import { conditionsOf } from '../../rules/model/conditions';
import { bunkerIn, workingLabs } from '../../rules/model/labs';
import { calendarOf, TASK_FORCE } from '../../rules/model/response';
import { isOn, SABOTAGED } from '../../rules/plays/sabotage';
import type { State } from '../../rules/state';
import { useGlance } from '../hooks';
import styles from './Marks.module.css';

/** With this few countries left to reach, each is named on the map. */
const HOLDOUTS_NAMED = 6;
const LABEL = { width: 120, height: 28 };

interface Mark {
  kind: 'lab' | 'sabotaged' | 'bunker' | 'force' | 'coming';
  country: number;
  note?: string;
}

const ICONS = {
  lab: FlaskConical,
  sabotaged: FlaskConicalOff,
  bunker: FlaskConical,
  force: ShieldPlus,
  coming: ShieldPlus,
};

function marksOf(state: State): Mark[] {
  const { day } = state.world;
  const labs = workingLabs(conditionsOf(state)).map((country): Mark => {
    const bunker = bunkerIn(state, country);
    if (bunker) return { kind: 'bunker', country, note: formatShare(bunker.strength, 0) };
    return { kind: isOn(state, SABOTAGED, country) ? 'sabotaged' : 'lab', country };
  });
  const forces = calendarOf(state)
    .filter(({ id }) => id === TASK_FORCE)
    .map(({ country, from }): Mark => ({
      kind: from > day ? 'coming' : 'force',
      country,
      note: from > day ? undefined : 'Task force',
    }));
  return [...labs, ...forces];
}

const at = ([x, y]: Point) => ({ translate: `${Math.round(x)}px ${Math.round(y)}px` });
const sameMarks = (a: Mark[], b: Mark[]) =>
  a.length === b.length && a.every((mark, index) => shallowEqual(mark, b[index]));

/** The laboratories and the task force. A tap goes through them to the country. */
export const Marks = memo(function Marks() {
  const marks = useGlance(marksOf, sameMarks);
  const view = useLiveView();
  return marks.map(({ kind, country, note }) => {
    const Icon = ICONS[kind];
    return (
      <span
        key={`${kind} ${country}`}
        className={styles.mark}
        data-kind={kind}
        style={at(toScreen(CENTRES[country], view))}
        aria-hidden
      >
        <Icon size={14} />
        {note && <small>{note}</small>}
      </span>
    );
  });
});

/** The last countries with no cases, named however small they are. One that is off screen waits at the edge. */
export const Holdouts = memo(function Holdouts({
  onChoose,
}: {
  onChoose: (country: number) => void;
}) {
  const holdouts = useGlance((state) => {
    const all = holdoutsIn(state);
    return all.length <= HOLDOUTS_NAMED ? all : [];
  }, shallowEqual);
  const view = useLiveView();
  const placed: Point[] = [];
  return holdouts.map((country) => {
    const [left, top] = toScreen(CENTRES[country], view);
    const x = clamp(left, LABEL.width / 2, view.width - LABEL.width);
    let y = clamp(top - LABEL.height * 0.7, 2 * LABEL.height, view.height - 3 * LABEL.height);
    const way = y > view.height / 2 ? -1 : 1;
    while (
      placed.some(
        ([otherX, otherY]) =>
          Math.abs(otherX - x) < LABEL.width && Math.abs(otherY - y) < LABEL.height,
      )
    )
      y += way * LABEL.height;
    placed.push([x, y]);
    return (
      <button
        key={country}
        className={styles.holdout}
        style={at([x, y])}
        aria-label={`${COUNTRIES[country].name}, no cases`}
        onClick={() => onChoose(country)}
      >
        {COUNTRIES[country].name}
      </button>
    );
  });
});
