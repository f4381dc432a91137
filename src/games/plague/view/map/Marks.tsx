import { FlaskConical, FlaskConicalOff, ShieldPlus } from 'lucide-react';
import { memo } from 'react';
import { shallowEqual } from 'react-redux';
import { clamp } from '../../../../engine/numbers';
import { formatShare } from '../../../../ui/format';
import { CENTRES } from '../../../../ui/map/geometry';
import type { Point } from '../../../../ui/map/projection';
import { toScreen, useLiveView } from '../../../../ui/map/view';
import { COUNTRIES } from '../../../../world/countries';
import { editionOf } from '../../data/editions';
import { holdoutsIn } from '../../rules/explain';
import { conditionsOf } from '../../rules/model/conditions';
import { TASK_FORCE } from '../../rules/model/inForce';
import { bunkerIn, workingLabs } from '../../rules/model/labs';
import { calendarOf } from '../../rules/model/response';
import { isOn, SABOTAGED } from '../../rules/plays/sabotage';
import type { State } from '../../rules/state';
import { playLooks } from '../aiming/Aiming';
import { useGlance } from '../hooks';
import { specialViewOf } from '../special';
import type { Mark } from './mark';
import styles from './Marks.module.css';

/** With this few countries left to reach, each is named on the map. */
const HOLDOUTS_NAMED = 6;
const LABEL = { width: 120, height: 28 };

function marksOf(state: State): Mark[] {
  const { day } = state.world;
  const labs = workingLabs(conditionsOf(state)).map((country): Mark => {
    const [bunker, point] = [bunkerIn(state, country), CENTRES[country]];
    if (bunker)
      return { kind: 'bunker', icon: FlaskConical, point, note: formatShare(bunker.strength, 0) };
    const isStopped =
      isOn(state, SABOTAGED, country) || conditionsOf(state).modifiers[country].research === 0;
    return isStopped
      ? { kind: 'sabotaged', icon: FlaskConicalOff, point }
      : { kind: 'lab', icon: FlaskConical, point };
  });
  const forces = calendarOf(state)
    .filter(({ id }) => id === TASK_FORCE)
    .map(({ country, from }): Mark => ({
      kind: from > day ? 'coming' : 'force',
      icon: ShieldPlus,
      point: CENTRES[country],
      note: from > day ? undefined : 'Task force',
    }));
  const { icon } = playLooks('special', state.disease.pathogen);
  const own = calendarOf(state)
    .filter(({ id }) => editionOf(state).event[id].isPlayed)
    .map(({ country }): Mark => ({ kind: 'own', icon, point: CENTRES[country] }));
  return [...labs, ...forces, ...own, ...(specialViewOf(state)?.marks(state) ?? [])];
}

const at = ([x, y]: Point) => ({ translate: `${Math.round(x)}px ${Math.round(y)}px` });
const sameMarks = (a: Mark[], b: Mark[]) =>
  a.length === b.length && a.every((mark, index) => shallowEqual(mark, b[index]));

/** The laboratories, the task force, and what the pathogen has of its own. A tap goes through them to the country. */
export const Marks = memo(function Marks() {
  const marks = useGlance(marksOf, sameMarks);
  const view = useLiveView();
  return marks.map(({ kind, icon: Icon, point, note }, index) => (
    <span
      key={index}
      className={styles.mark}
      data-kind={kind}
      style={at(toScreen(point, view))}
      aria-hidden
    >
      <Icon size={14} />
      {note && <small>{note}</small>}
    </span>
  ));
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
